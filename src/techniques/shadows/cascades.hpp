// Shadows of directional lights. Their rays are parallel, so a flat depth map serves. One that
// covers a large scene is too coarse for what the camera looks at, so that gets finer ones within
// it. Reference: Engel, "Cascaded Shadow Maps", 2006.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "render/lighting.hpp"
#include "techniques/shadows/casters.hpp"

namespace mirrorball {

class ShadowCascades {
 public:
  /// `subject` is the centre and radius of what the camera looks at.
  DirectionalShadows update(gl::Device& device, GpuScene& scene, std::span<const vec3> toLights,
                            const std::optional<Sun>& sun, vec4 subject,
                            const ShadowOptions& options);

 private:
  gl::Texture depths_;
  gl::Texture blockers_;
  std::vector<vec3> toLights_;
  gl::Framebuffer framebuffer_;
  DirectionalShadows drawn_;
  std::uint64_t poseVersion_ = 0;
  int shaders_ = 0;
};

}  // namespace mirrorball
