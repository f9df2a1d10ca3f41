// Copies the finished picture to its destination, smoothing the edges that multisampling missed.
#pragma once

#include <span>

#include "gl/device.hpp"
#include "passes/view.hpp"

namespace mirrorball {

inline void present(gl::Device& device, const gl::Texture& picture, GLuint framebuffer,
                    ivec4 viewport, std::span<const ViewRect> smoothed) {
  const ivec2 size(viewport.z, viewport.w);
  const gl::Variant smoothing("passes/smooth_edges.glsl");
  // Asked for first, so that the destination is drawn to wholly or not at all.
  if (!smoothed.empty()) device.programs.get(smoothing);
  device.begin({"present", framebuffer, viewport, {}, {}});
  device.use(gl::Variant("passes/present.glsl").define("STRETCH", size != picture.size()))
      .set("uPicture", picture);
  device.drawFullScreen();

  for (const ViewRect& rect : smoothed) {
    const ivec4 pixels = rect.pixels(size) + ivec4(viewport.x, viewport.y, 0, 0);
    device.begin({"smooth edges", framebuffer, viewport, {}, pixels});
    device.use(smoothing).set("uPicture", picture);
    device.drawFullScreen();
  }
}

}  // namespace mirrorball
