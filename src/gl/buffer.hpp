// A buffer object.
#pragma once

#include <span>

#include "gl/handle.hpp"

namespace mirrorball::gl {

class Buffer {
 public:
  /// glBufferData: fresh storage each time, so a frame never waits for the one before it.
  template <typename T>
  void upload(GLenum target, std::span<const T> data, GLenum usage) {
    state::bindBuffer(target, name());
    glBufferData(target, static_cast<GLsizeiptr>(data.size_bytes()), data.data(), usage);
  }

  /// Uploads a struct that is laid out as a std140 block, and binds it: glBindBufferBase.
  template <typename Block>
  void uploadBlock(GLuint binding, const Block& block) {
    upload(GL_UNIFORM_BUFFER, std::span(&block, 1), GL_DYNAMIC_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, binding, name());
  }

  GLuint name() const { return handle_.name(); }

 private:
  BufferHandle handle_;
};

}  // namespace mirrorball::gl
