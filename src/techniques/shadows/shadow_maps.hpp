// Shadows of point lights. Each light draws the scene's depth into a cube map, and a point is lit
// if it lies no farther from the light than what the map holds in its direction. Reference:
// Williams, "Casting Curved Shadows on Curved Surfaces", 1978.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "gl/device.hpp"
#include "render/stale_regions.hpp"
#include "techniques/shadows/casters.hpp"

namespace mirrorball {

class ShadowMaps {
 public:
  /// Draws the maps of the first few lights again wherever something has moved.
  Shadows update(gl::Device& device, GpuScene& scene, std::span<const vec3> lights,
                 const ShadowOptions& options);

 private:
  struct ShadowMap {
    gl::Texture depth;
    std::array<gl::Framebuffer, kCubeFaces> faces;
    StaleRegions stale;
  };

  static void draw(gl::Device& device, GpuScene& scene, ShadowMap& map, const CubeCamera& camera);

  std::array<ShadowMap, kMaxShadows> maps_;
  std::uint64_t buildVersion_ = 0;
  int shaders_ = 0;
};

}  // namespace mirrorball
