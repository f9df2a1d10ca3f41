// A way to read a texture in place of its own. It also turns off a shadow map's comparison.
#pragma once

#include "gl/handle.hpp"

namespace mirrorball::gl {

class Sampler {
 public:
  /// glSamplerParameteri. Coordinates are clamped to the edge.
  Sampler(GLint minFilter, GLint magFilter) {
    glSamplerParameteri(name(), GL_TEXTURE_MIN_FILTER, minFilter);
    glSamplerParameteri(name(), GL_TEXTURE_MAG_FILTER, magFilter);
    glSamplerParameteri(name(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(name(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  }

  GLuint name() const { return handle_.name(); }

 private:
  SamplerHandle handle_;
};

struct Samplers {
  Sampler texels{GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST};
  Sampler oneLevel{GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR};
};

}  // namespace mirrorball::gl
