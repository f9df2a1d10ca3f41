// Ray traces the part of the screen that reflectors cover. So that no frame takes long, a changed
// picture is first traced coarsely, and then sharpened in slices while it stands still.
#pragma once

#include "passes/trace_tables.hpp"

namespace mirrorball {

class RayTracer {
 public:
  /// `effort` scales one frame's rays; infinity traces them all.
  Result<> update(const Stage& stage, const View& view, ViewRect region, bool restart,
                  float effort);
  /// For shaders/lib/traced.glsl.
  void bind(gl::Program& program) const;

  bool isDone() const { return rowsDone_ == region_.w; }
  const gl::Texture& picture() const { return fine_.color; }

 private:
  void trace(const Stage& stage, const View& view, const gl::Target& target, ivec2 size,
             ivec4 pixels) const;

  TraceTables tables_;
  gl::Target fine_;
  gl::Target coarse_;
  vec2 coarseScale_{1};
  ivec4 region_{0};
  int rowsDone_ = 0;
};

}  // namespace mirrorball
