// The maps of image-based lighting: irradiance for diffuse light, and for specular light a
// prefiltered cube map with the BRDF's table. Like the sky's cube they hold radiance over its
// scale. Reference: Karis, "Real Shading in Unreal Engine 4", 2013.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "passes/prefilter.hpp"
#include "passes/sky_cube.hpp"

namespace mirrorball {

class ImageLighting {
 public:
  /// Bakes what is missing for this sky. Of the prefiltered levels, only those wanted.
  void update(gl::Device& device, SkyCube& sky, Levels wanted,
              std::span<const float> commonRoughness);
  void forget() { *this = {}; }
  bool isFor(const SkyCube& sky) const { return skyVersion_ == sky.lightVersion(); }

  gl::Texture irradiance;
  gl::Texture prefiltered;
  /// For each common roughness, its two levels blended in advance: half the reads for a pixel.
  std::vector<gl::Texture> blended;
  gl::Target brdfTable;
  /// The sky in two parts, from which a probe can be filtered too.
  gl::Texture smoothSky;
  SkyPeaks peaks;

 private:
  void bakeIrradiance(gl::Device& device, float smoothMean);
  void blendLevels(gl::Device& device, std::span<const float> roughness);
  void bakeLevel(gl::Device& device, const SkyCube& sky, int level) const;

  std::uint64_t skyVersion_ = 0;
  ivec2 skySize_{0};
  Levels baked_;
  std::vector<float> blendedFor_;
};

}  // namespace mirrorball
