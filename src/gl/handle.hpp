// Owns one GL object's name: glGen* on first use, glDelete* when it goes.
#pragma once

#include <utility>

#include "gl/api.hpp"
#include "gl/state.hpp"

namespace mirrorball::gl {

template <typename Kind>
class Handle {
 public:
  Handle() = default;
  explicit Handle(GLuint name) : name_(name) {}
  ~Handle() {
    if (name_ == 0) return;
    Kind::destroy(name_);
    state::forget();
  }
  Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }

  GLuint name() const {
    if (name_ == 0) Kind::create(name_);
    return name_;
  }

 private:
  mutable GLuint name_ = 0;
};

#define MIRRORBALL_GL_HANDLE(Object)                                    \
  struct Object##Kind {                                                 \
    static void create(GLuint& name) { glGen##Object##s(1, &name); }    \
    static void destroy(GLuint name) { glDelete##Object##s(1, &name); } \
  };                                                                    \
  using Object##Handle = Handle<Object##Kind>

MIRRORBALL_GL_HANDLE(Buffer);
MIRRORBALL_GL_HANDLE(Framebuffer);
MIRRORBALL_GL_HANDLE(Renderbuffer);
MIRRORBALL_GL_HANDLE(Sampler);
MIRRORBALL_GL_HANDLE(Texture);
MIRRORBALL_GL_HANDLE(VertexArray);
#undef MIRRORBALL_GL_HANDLE

struct ProgramKind {
  static void create(GLuint& name) { name = glCreateProgram(); }
  static void destroy(GLuint name) { glDeleteProgram(name); }
};
using ProgramHandle = Handle<ProgramKind>;

/// A shader is made for one stage, so its name is handed to the constructor.
struct ShaderKind {
  static void create(GLuint& /*name*/) {}
  static void destroy(GLuint name) { glDeleteShader(name); }
};
using ShaderHandle = Handle<ShaderKind>;

}  // namespace mirrorball::gl
