// The program's one GLFW window, with its context current.
#pragma once

#include <memory>

#include "core/math.hpp"
#include "core/result.hpp"

struct GLFWwindow;

namespace mirrorball {

struct CloseGlWindow {
  void operator()(GLFWwindow* window) const;
};
using GlWindow = std::unique_ptr<GLFWwindow, CloseGlWindow>;

/// `points` is scaled for the monitor, and reduced to fit it.
Result<GlWindow> openGlWindow(ivec2 points, bool visible);

}  // namespace mirrorball
