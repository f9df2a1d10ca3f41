// Deferred shading: draw the surfaces into a G-buffer, then light each pixel once. It pays when
// there are many lights, since a pixel that is drawn over was never lit.
// Reference: Saito and Takahashi, "Comprehensible Rendering of 3-D Shapes", 1990.
#pragma once

#include "render/draw_scene.hpp"
#include "render/shading.hpp"

namespace mirrorball {

inline bool fitsGBuffer(const Batch& batch) {
  return batch.shadingModel == MaterialType::Pbr && !batch.reflectsScene && !batch.isLayered &&
         !batch.blends;
}

class DeferredShading {
 public:
  /// Leaves the lit surfaces and their depth in `target`, for forward shading to add to.
  void draw(gl::Device& device, GpuScene& scene, const View& view, const Shading& shading,
            const gl::Target& target);

  gl::Texture albedo;    ///< With occlusion in alpha.
  gl::Texture normal;    ///< With roughness in alpha.
  gl::Texture emissive;  ///< With metallic in alpha.

 private:
  void fillGBuffer(gl::Device& device, GpuScene& scene, const View& view, const gl::Texture& depth);

  gl::Framebuffer gBuffer_;
  gl::Framebuffer colorAlone_;
};

}  // namespace mirrorball
