// Draws the depth of all that casts a shadow, as a light sees it.
#pragma once

#include <optional>

#include "render/draw_scene.hpp"

namespace mirrorball {

struct ShadowOptions {
  int size = 0;
  float bias = 0;      ///< In texels.
  float softness = 0;  ///< In texels.
  bool redrawsAll = false;

  /// How far a point is lifted off its surface: enough to clear the farthest texel that the filter
  /// reads.
  float liftInTexels() const { return bias * (1.3F + 1.3F * softness); }
  float spreadInTexels() const { return 0.75F * softness; }
};

inline void drawCasters(gl::Device& device, GpuScene& scene, const View& view, GLuint framebuffer,
                        std::optional<ivec4> scissor) {
  const auto castsShadow = [&](const Instance& instance) {
    return scene.batchOf(instance).isInShadowMaps();
  };
  // Here and on the screen a curved shape may have different facets, which would shadow each other.
  // Pushing it along the light's rays prevents that, and leaves its outline where it was.
  const auto shader = [&](const Batch& batch, int /*probe*/) -> gl::Program& {
    return device.use(batch.shapeVariant("render/depth.glsl"))
        .set("uDepthOffset", batch.isCurvedShape() ? 0.08F : 0.F);
  };
  // An open surface blocks light from either side.
  const auto cull = [](const Batch& batch) {
    return batch.model || batch.doubleSided || batch.is(Shape::Plane) ? gl::Cull::None
                                                                      : gl::Cull::Back;
  };
  drawScene(device, scene, view,
            {"shadow maps", framebuffer, gl::wholeOf(view.size), gl::kOpaque, scissor,
             GL_DEPTH_BUFFER_BIT},
            {shader, castsShadow, cull});
  ++device.log.shadowFaces;
}

}  // namespace mirrorball
