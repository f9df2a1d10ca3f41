#include "gl/texture.hpp"

#include <algorithm>
#include <bit>
#include <string_view>

namespace mirrorball::gl {
namespace {

constexpr GLenum kTextureMaxAnisotropy = 0x84FE;
constexpr float kAnisotropy = 8;

void setSampling(const TextureSpec& spec) {
  const auto set = [&](GLenum name, GLenum value) {
    glTexParameteri(spec.target, name, static_cast<GLint>(value));
  };
  const GLenum filter = spec.filter == Filter::Nearest ? GL_NEAREST : GL_LINEAR;
  set(GL_TEXTURE_MAG_FILTER, filter);
  set(GL_TEXTURE_MIN_FILTER, spec.levels > 1 ? GL_LINEAR_MIPMAP_LINEAR : filter);
  set(GL_TEXTURE_WRAP_S, spec.wrapU);
  set(GL_TEXTURE_WRAP_T, spec.wrapV);
  if (spec.filter == Filter::Shadow) set(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  if (spec.filter == Filter::Anisotropic && hasExtension("texture_filter_anisotropic")) {
    glTexParameterf(spec.target, kTextureMaxAnisotropy, kAnisotropy);
  }
}

}  // namespace

Format formatOf(const Image& image) {
  if (image.format == PixelFormat::Rgb9e5) return kRgb9e5;
  return image.format == PixelFormat::Srgba8 ? kSrgba8 : kRgba8;
}

bool Texture::ensure(TextureSpec spec) {
  if (spec.levels == kAllLevels) {
    spec.levels =
        static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(spec.size.x, spec.size.y))));
  }
  if (spec == spec_) return false;
  handle_ = {};
  spec_ = spec;
  bind();
  if (spec.target == GL_TEXTURE_2D_ARRAY) {
    glTexStorage3D(spec.target, spec.levels, spec.format.internal, spec.size.x, spec.size.y,
                   spec.layers);
  } else {
    glTexStorage2D(spec.target, spec.levels, spec.format.internal, spec.size.x, spec.size.y);
  }
  setSampling(spec);
  return true;
}

void Texture::uploadRows(const void* texels, int firstRow, int rows, int face) const {
  bind();
  if (spec_.target == GL_TEXTURE_2D_ARRAY) {
    return glTexSubImage3D(spec_.target, 0, 0, firstRow, face, spec_.size.x, rows, 1,
                           spec_.format.channels, spec_.format.type, texels);
  }
  glTexSubImage2D(faceTarget(face), 0, 0, firstRow, spec_.size.x, rows, spec_.format.channels,
                  spec_.format.type, texels);
}

void Texture::copyRows(GLenum attachment, int firstRow, int rows) const {
  bind();
  glReadBuffer(attachment);
  glCopyTexSubImage2D(spec_.target, 0, 0, firstRow, 0, 0, spec_.size.x, rows);
}

void Texture::generateMipmaps() const {
  bind();
  glGenerateMipmap(spec_.target);
}

int maxTextureSize(GLenum target) {
  GLint size = 0;
  glGetIntegerv(target == GL_TEXTURE_CUBE_MAP ? GL_MAX_CUBE_MAP_TEXTURE_SIZE : GL_MAX_TEXTURE_SIZE,
                &size);
  // A lost context answers 0. Every GLES 3 device offers this much.
  constexpr int kLeastLimit = 2048;
  return std::max(size, kLeastLimit);
}

const Image& fitted(const Image& image, int limit, Image& storage) {
  const Image* result = &image;
  while (std::max(result->width, result->height) > std::max(limit, 1)) {
    storage = halved(*result);
    result = &storage;
  }
  return *result;
}

}  // namespace mirrorball::gl
