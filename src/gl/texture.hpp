// A texture with immutable storage.
#pragma once

#include <cstdint>

#include "core/image.hpp"
#include "gl/handle.hpp"

namespace mirrorball::gl {

struct Format {
  const char* name = "";
  GLenum internal = 0;
  GLenum channels = 0;
  GLenum type = 0;

  bool operator==(const Format& other) const { return internal == other.internal; }
};

inline constexpr Format kRgba8{"RGBA8", GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
inline constexpr Format kSrgba8{"SRGB8_ALPHA8", GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE};
inline constexpr Format kRgb9e5{"RGB9_E5", GL_RGB9_E5, GL_RGB, GL_UNSIGNED_INT_5_9_9_9_REV};
inline constexpr Format kRg16f{"RG16F", GL_RG16F, GL_RG, GL_FLOAT};
inline constexpr Format kRgba16f{"RGBA16F", GL_RGBA16F, GL_RGBA, GL_FLOAT};
/// Only ever fetched from: phones can neither filter it nor draw to it.
inline constexpr Format kRgba32f{"RGBA32F", GL_RGBA32F, GL_RGBA, GL_FLOAT};
inline constexpr Format kRgba32ui{"RGBA32UI", GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT};
inline constexpr Format kDepth{"DEPTH_COMPONENT32F", GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT,
                               GL_FLOAT};

Format formatOf(const Image& image);

enum class Filter : std::uint8_t {
  Nearest,
  Linear,       ///< Between mip levels too, if there are any.
  Anisotropic,  ///< Where the GPU has it; else Linear.
  Shadow,       ///< Compares depths, and filters the answers.
};

/// As TextureSpec::levels: down to one texel.
inline constexpr int kAllLevels = 0;

struct TextureSpec {
  GLenum target = GL_TEXTURE_2D;
  Format format;
  ivec2 size{0};
  int levels = 1;
  int layers = 1;
  Filter filter = Filter::Linear;
  GLenum wrapU = GL_CLAMP_TO_EDGE;
  GLenum wrapV = GL_CLAMP_TO_EDGE;

  bool operator==(const TextureSpec&) const = default;
};

class Texture {
 public:
  /// glTexStorage, unless it already is what `spec` says. True if the contents were lost.
  bool ensure(TextureSpec spec);

  /// glTexSubImage2D of the first rows of level 0, or of all of them. An array's `face` is its
  /// layer.
  void upload(const void* texels, int face = 0) const { uploadRows(texels, 0, size().y, face); }
  void uploadRows(const void* texels, int firstRow, int rows, int face = 0) const;
  /// glCopyTexSubImage2D, from the first rows of an attachment of the bound framebuffer.
  void copyRows(GLenum attachment, int firstRow, int rows) const;
  void generateMipmaps() const;
  void bind() const { state::selectTexture(spec_.target, name()); }

  explicit operator bool() const { return spec_.size.x > 0; }
  const TextureSpec& spec() const { return spec_; }
  ivec2 size(int level = 0) const { return glm::max(spec_.size >> level, 1); }
  bool isCube() const { return spec_.target == GL_TEXTURE_CUBE_MAP; }
  GLenum faceTarget(int face) const {
    return isCube() ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : spec_.target;
  }
  GLuint name() const { return handle_.name(); }

 private:
  TextureHandle handle_;
  TextureSpec spec_;
};

/// A half-float cube map, the usual home of radiance.
inline TextureSpec radianceCube(int size, int levels = 1) {
  return {.target = GL_TEXTURE_CUBE_MAP, .format = kRgba16f, .size = ivec2(size), .levels = levels};
}

/// The GPU's limit for a side of a texture of this kind. It stalls: keep it out of steady frames.
int maxTextureSize(GLenum target = GL_TEXTURE_2D);

/// The image or, if it is larger than `limit`, a reduced copy that `storage` then holds.
const Image& fitted(const Image& image, int limit, Image& storage);

}  // namespace mirrorball::gl
