// glReadPixels, which waits for the GPU. Rows come back as GL has them, bottom first.
#pragma once

#include <algorithm>
#include <cstdint>

#include "gl/framebuffer.hpp"

namespace mirrorball::gl {

/// Of an RGBA8 target.
inline Image readBytes(const Target& target) {
  Image image{target.size().x, target.size().y, PixelFormat::Srgba8, 1, {}};
  image.texels.resize(image.index(0, image.height));
  target.framebuffer.bind();
  glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.texels.data());
  return image;
}

/// Of an RGBA32UI target that holds floats' bits: the one way that every GPU returns them whole.
inline FloatImage readFloats(const Target& target) {
  FloatImage image(target.size().x, target.size().y);
  target.framebuffer.bind();
  glReadPixels(0, 0, image.width, image.height, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
               image.texels.data());
  return image;
}

inline void flipRows(Image& image) {
  for (int y = 0; y < image.height / 2; ++y) {
    std::uint32_t* row = &image.texels[image.index(0, y)];
    std::swap_ranges(row, row + image.width, &image.texels[image.index(0, image.height - 1 - y)]);
  }
}

}  // namespace mirrorball::gl
