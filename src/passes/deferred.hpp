// Deferred shading: draw the surfaces into a G-buffer, then light each pixel once. It pays when
// there are many lights, since a pixel that is drawn over was never lit.
// Reference: Saito and Takahashi, "Comprehensible Rendering of 3-D Shapes", 1990.
#pragma once

#include "passes/screen_inputs.hpp"

namespace mirrorball {

inline bool fitsGBuffer(const Batch& batch) {
  return batch.type == MaterialType::Pbr && !batch.reflects;
}

class DeferredPass {
 public:
  /// Leaves the lit surfaces and their depth in `target`, for forward shading to add to.
  void draw(const Stage& stage, const ScreenInputs& screen, const gl::Target& target);

  gl::Texture albedo;    ///< The square root of colour; occlusion.
  gl::Texture normal;    ///< And roughness.
  gl::Texture emissive;  ///< And metallic.

 private:
  void fillGBuffer(const Stage& stage, const View& view, const gl::Texture& depth);

  gl::Framebuffer gBuffer_;
  gl::Framebuffer colorAlone_;
  DrawList draws_;
};

}  // namespace mirrorball
