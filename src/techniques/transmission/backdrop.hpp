// A copy of the picture so far, with ever more blurred mip levels, for thin and frosted glass to
// show. Reference: Sousa, "Generic Refraction Simulation", GPU Gems 2, 2005.
#pragma once

#include "gl/device.hpp"

namespace mirrorball {

class Backdrop {
 public:
  const gl::Texture& copy(gl::Device& device, const gl::Target& picture) {
    texture.ensure(
        {.format = picture.color.spec().format, .size = picture.size(), .levels = gl::kAllLevels});
    device.begin({"backdrop", picture.framebuffer.name(), gl::wholeOf(picture.size())});
    texture.copyRows(GL_COLOR_ATTACHMENT0, 0, picture.size().y);
    texture.generateMipmaps();
    return texture;
  }

  gl::Texture texture;
};

}  // namespace mirrorball
