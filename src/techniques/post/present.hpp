// Copies the finished picture to its destination, smoothing the edges that multisampling missed.
#pragma once

#include <span>

#include "gl/device.hpp"
#include "render/view.hpp"

namespace mirrorball {

inline void present(gl::Device& device, const gl::Texture& picture, GLuint framebuffer,
                    ivec4 viewport, std::span<const ViewRect> smoothed) {
  const ivec2 size(viewport.z, viewport.w);
  const auto draw = [&](const gl::Pass& pass, bool smooths) {
    device.begin(pass);
    device.use({"post/present.glsl"})
        .set("uPicture", picture)
        .set("uStretches", size != picture.size())
        .set("uSmooths", smooths);
    device.drawFullScreen();
  };
  draw({"present", framebuffer, viewport}, false);
  for (const ViewRect& rect : smoothed) {
    draw({"smooth edges",
          framebuffer,
          viewport,
          {},
          rect.pixels(size) + ivec4(viewport.x, viewport.y, 0, 0)},
         true);
  }
}

}  // namespace mirrorball
