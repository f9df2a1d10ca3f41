// Sphere maps: one generated from each probe for the current view, or the scene's own picture.
// Reference: Williams, "Pyramidal Parametrics", 1983; OpenGL 1.0's GL_SPHERE_MAP.
#pragma once

#include <optional>
#include <vector>

#include "passes/stage.hpp"

namespace mirrorball {

class SphereMaps {
 public:
  void update(const Stage& stage, const Scene& source, const View& view, bool wanted);
  void bind(gl::Program& program, int probe) const;

  /// Null when there is none.
  const gl::Texture* texture(int probe) const;
  float scale() const { return scale_; }

 private:
  std::vector<gl::Target> generated_;
  const gl::Texture* picture_ = nullptr;
  float scale_ = 1;
  std::optional<mat3> mapFromWorld_;
};

}  // namespace mirrorball
