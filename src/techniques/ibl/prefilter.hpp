// A prefiltered cube map holds its source blurred by another roughness in each mip level.
#pragma once

#include <bitset>
#include <cstdint>

#include "gl/device.hpp"
#include "render/gpu_scene.hpp"
#include "render/lighting.hpp"

namespace mirrorball {

/// Level 0 is sharp, and is copied rather than filtered.
inline constexpr int kPrefilteredSize = 256;

/// prefilteredLevel in shaders/ibl/lookup.glsl, and its inverse.
float levelOfRoughness(float roughness);
float roughnessOfLevel(int level);

using Levels = std::bitset<kPrefilteredLevels>;

/// The levels that lookups within this range blend. No others need be made.
Levels levelsFor(RoughnessRange range);

/// What shaders/ibl/bake.glsl does to its source.
enum class Convolution : std::uint8_t { MirrorLobe, GgxLobe, CosineLobe, AddDistantLights };

struct ConvolutionSource {
  const gl::Texture& cube;
  float level = 0;  ///< The GGX lobe chooses its own.
  const DistantLights* lights = nullptr;
  bool hidesLights = false;  ///< The cube's alpha says how much of the sky shows.
};

/// Fills one level of `target`. The GGX lobe has that level's roughness.
void convolve(gl::Device& device, const char* label, Convolution convolution,
              const ConvolutionSource& source, const gl::Texture& target, int level = 0);

}  // namespace mirrorball
