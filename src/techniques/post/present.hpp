// Copies the finished picture to its destination, smoothing the edges that multisampling missed.
#pragma once

#include <span>

#include "gl/device.hpp"
#include "render/view.hpp"

namespace mirrorball {

inline void present(gl::Device& device, const gl::Texture& picture, GLuint framebuffer,
                    ivec4 viewport, std::span<const ViewRect> smoothed) {
  const ivec2 size(viewport.z, viewport.w);
  const gl::Variant copying{"post/present.glsl"};
  const gl::Variant smoothing = gl::Variant(copying).set(gl::Switch::SmoothsEdges, true);
  const auto draw = [&](const gl::Pass& pass, const gl::Variant& shader) {
    device.begin(pass);
    device.use(shader).set("uPicture", picture).set("uStretches", size != picture.size());
    device.drawFullScreen();
  };
  // It is asked for first, so that the destination is drawn to wholly or not at all.
  if (!smoothed.empty()) device.programs.get(smoothing);
  draw({"present", framebuffer, viewport}, copying);
  for (const ViewRect& rect : smoothed) {
    draw({"smooth edges",
          framebuffer,
          viewport,
          {},
          rect.pixels(size) + ivec4(viewport.x, viewport.y, 0, 0)},
         smoothing);
  }
}

}  // namespace mirrorball
