// Image-based lighting. Summing the whole sky for each pixel would take too long, so the sums are
// made in advance: an irradiance map for diffuse light, and for specular light a prefiltered map
// and a table of how much the BRDF reflects. Reference: Karis, "Real Shading in Unreal Engine 4",
// 2013.
#pragma once

#include <cstdint>
#include <optional>

#include "techniques/ibl/prefilter.hpp"

namespace mirrorball {

class ImageBasedLighting {
 public:
  /// Bakes whatever is missing for this sky, but of the prefiltered levels only those wanted.
  SkyLight update(gl::Device& device, const RadianceMap& sky, const SplitSky& split, Levels wanted,
                  std::optional<float> commonRoughness = {});

  /// Later updates give the prefiltered map faces of this size, or of the usual one if that is
  /// more.
  void enlargePrefiltered(int size);

  // Like the sky's cube, the first two hold radiance over its scale.
  gl::Texture irradiance;
  gl::Texture prefiltered;
  gl::Target brdfTable;

 private:
  void bakeIrradiance(gl::Device& device, const SplitSky& split);
  void bakeBrdfTable(gl::Device& device);

  int shaders_ = -1;
  std::uint64_t splitVersion_ = 0;
  std::uint64_t skyVersion_ = 0;
  int prefilteredSize_ = kPrefilteredSize;
  Levels baked_;
  gl::Texture blended_;
  std::optional<float> blendedRoughness_;
};

}  // namespace mirrorball
