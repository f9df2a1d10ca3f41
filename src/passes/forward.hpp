// Forward shading: each triangle is lit as it is drawn. With the deferred pipeline this draws what
// a G-buffer cannot hold: reflectors, and phong and unlit surfaces.
#pragma once

#include "passes/screen_inputs.hpp"

namespace mirrorball {

/// The method right of the split.
ReflectionMode comparedMode(const RenderSettings& settings);

class ForwardPass {
 public:
  void draw(const Stage& stage, const ScreenInputs& screen, GLuint framebuffer, bool afterDeferred);

 private:
  void submit(const Stage& stage, const ScreenInputs& screen, const Draw& draw,
              ReflectionMode mode) const;

  DrawList draws_;
};

}  // namespace mirrorball
