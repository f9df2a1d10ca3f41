// What passes draw to.
#pragma once

#include <initializer_list>

#include "gl/texture.hpp"

namespace mirrorball::gl {

class Framebuffer {
 public:
  void bind() const { state::bindFramebuffer(name()); }
  GLuint name() const { return handle_.name(); }

  /// glFramebufferTexture2D or, for an array, glFramebufferTextureLayer with `face` as the layer.
  void attach(GLenum attachment, const Texture& texture, int face = 0, int level = 0) const;
  /// glDrawBuffers: the first `count` colour attachments.
  void drawTo(int count) const;

 private:
  FramebufferHandle handle_;
};

/// glInvalidateFramebuffer, on the bound one. A phone draws in tiles, and would otherwise copy each
/// attachment from memory before a pass and back to it afterwards.
void invalidate(std::initializer_list<GLenum> attachments);

/// A 2D colour texture with its framebuffer and, if asked for, a depth texture.
struct Target {
  Texture color;
  Texture depth;
  Framebuffer framebuffer;

  /// True if the contents were lost.
  bool ensure(ivec2 size, Format format, bool withDepth = false);
  ivec2 size() const { return color.size(); }
};

/// Two half-float pictures that a pass writes at once, as the layers of one texture.
struct PairTarget {
  Texture layers;
  Framebuffer framebuffer;

  void ensure(ivec2 size);
};

/// Colour and depth with four samples a pixel.
class MultisampleTarget {
 public:
  void ensure(ivec2 size, Format format);
  /// glBlitFramebuffer: averages each pixel's samples, which are then thrown away unless more is
  /// to be drawn.
  void resolveTo(const Target& target, bool keepsSamples = false) const;
  const Framebuffer& framebuffer() const { return framebuffer_; }

 private:
  RenderbufferHandle color_;
  RenderbufferHandle depth_;
  Framebuffer framebuffer_;
  ivec2 size_{0};
  Format format_;
};

}  // namespace mirrorball::gl
