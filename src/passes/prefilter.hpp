// Fills one level of a specular cube map: its source, blurred by that level's roughness.
#pragma once

#include <bitset>

#include "gl/device.hpp"
#include "passes/blocks.hpp"
#include "passes/sky_peaks.hpp"

namespace mirrorball {

/// Level 0 is sharp, and is copied rather than filtered.
inline constexpr int kPrefilteredSize = 256;

/// prefilteredLevel in shaders/lib/sky_light.glsl, and its inverse.
float levelOfRoughness(float roughness);
float roughnessOfLevel(int level);

using Levels = std::bitset<kPrefilteredLevels>;

/// The levels that a lookup at this roughness blends; with a map, any up to it.
Levels levelsFor(float roughness, bool hasMap);

struct PrefilterSource {
  const gl::Texture& smooth;  ///< Mipmapped.
  const SkyPeaks& peaks;
  bool hidesPeaks = false;  ///< Its alpha says how much of the sky shows.
};

void setPeaks(gl::Program& program, const SkyPeaks& peaks);
void prefilterLevel(gl::Device& device, const char* label, const PrefilterSource& source,
                    const gl::Texture& target, int level);

}  // namespace mirrorball
