#include "gl/framebuffer.hpp"

#include <array>
#include <initializer_list>

namespace mirrorball::gl {

void Framebuffer::attach(GLenum attachment, const Texture& texture, int face, int level) const {
  bind();
  if (texture.spec().target == GL_TEXTURE_2D_ARRAY) {
    glFramebufferTextureLayer(GL_FRAMEBUFFER, attachment, texture.name(), level, face);
  } else {
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, texture.faceTarget(face), texture.name(),
                           level);
  }
}

void Framebuffer::drawTo(int count) const {
  constexpr std::array<GLenum, 4> kAttachments{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1,
                                               GL_COLOR_ATTACHMENT2, GL_COLOR_ATTACHMENT3};
  constexpr GLenum kNone = GL_NONE;
  bind();
  glDrawBuffers(glm::max(count, 1), count > 0 ? kAttachments.data() : &kNone);
  if (count == 0) glReadBuffer(GL_NONE);
}

void invalidate(std::initializer_list<GLenum> attachments) {
#ifdef MIRRORBALL_DESKTOP_GL
  if (!GLEW_ARB_invalidate_subdata) return;
#endif
  glInvalidateFramebuffer(GL_FRAMEBUFFER, static_cast<GLsizei>(attachments.size()),
                          attachments.begin());
}

bool Target::ensure(ivec2 size, Format format, bool withDepth) {
  const Filter filter = format == kRgba32ui ? Filter::Nearest : Filter::Linear;
  const bool newColor = color.ensure({.format = format, .size = size, .filter = filter});
  if (!newColor && withDepth == static_cast<bool>(depth)) return false;
  framebuffer = {};
  framebuffer.attach(GL_COLOR_ATTACHMENT0, color);
  depth = {};
  if (withDepth) {
    depth.ensure({.format = kDepth, .size = size, .filter = Filter::Nearest});
    framebuffer.attach(GL_DEPTH_ATTACHMENT, depth);
  }
  return true;
}

void PairTarget::ensure(ivec2 size) {
  if (!layers.ensure(
          {.target = GL_TEXTURE_2D_ARRAY, .format = kRgba16f, .size = size, .layers = 2}))
    return;
  framebuffer.attach(GL_COLOR_ATTACHMENT0, layers, 0);
  framebuffer.attach(GL_COLOR_ATTACHMENT1, layers, 1);
  framebuffer.drawTo(2);
}

void MultisampleTarget::ensure(ivec2 size, Format format) {
  if (size == size_ && format == format_) return;
  size_ = size;
  format_ = format;
  framebuffer_.bind();
  const auto allocate = [&](const RenderbufferHandle& buffer, GLenum internal, GLenum attachment) {
    constexpr int kSamples = 4;  // The least that GLES 3 and WebGL2 may offer.
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, kSamples, internal, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
  };
  allocate(color_, format.internal, GL_COLOR_ATTACHMENT0);
  allocate(depth_, kDepth.internal, GL_DEPTH_ATTACHMENT);
}

void MultisampleTarget::resolveTo(const Target& target, bool keepsSamples) const {
  framebuffer_.bind();
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target.framebuffer.name());
  glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT,
                    GL_NEAREST);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.name());
  if (!keepsSamples) invalidate({GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT});
}

}  // namespace mirrorball::gl
