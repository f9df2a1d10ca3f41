// The picture before tone mapping.
#pragma once

#include "gl/texture.hpp"

namespace mirrorball {

struct RadiancePicture {
  const gl::Texture& texture;
  bool isPacked = false;  ///< See packRadiance in shaders/render/output.glsl.
};

}  // namespace mirrorball
