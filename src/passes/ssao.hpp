// Screen-space ambient occlusion, at half resolution: depth and normals, the raw term, then a blur.
// It draws its own geometry first, so forward and deferred shading get the same answer.
#pragma once

#include "passes/stage.hpp"

namespace mirrorball {

class Ssao {
 public:
  void update(const Stage& stage, const View& view, bool wanted);
  bool isOn() const { return result_ != nullptr; }
  /// For shaders/lib/ambient_occlusion.glsl.
  void bind(gl::Program& program, ivec2 screenSize) const;

  gl::Target geometry;
  gl::Target raw;
  gl::Target blurred;

 private:
  void drawGeometry(const Stage& stage, const View& view);
  static void blur(gl::Device& device, const gl::Target& from, const gl::Target& to, vec2 axis);

  gl::Target halfBlurred_;
  const gl::Target* result_ = nullptr;
  DrawList draws_;
};

}  // namespace mirrorball
