// GLFW's callbacks as the application's input events.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/input.hpp"
#include "app/view.hpp"

struct GLFWwindow;

namespace mirrorball {

struct WindowListener {
  std::function<void(const InputEvent&)> input;
  std::function<void(std::vector<std::string> paths)> drop;
  std::function<void()> exposed;
  vec2 pointer{0};  ///< Where it last moved to. A button's event does not say.
};

/// The listener must last as long as the window's events are polled.
void listenTo(GLFWwindow* window, WindowListener& to);

Surface surfaceOf(GLFWwindow* window);

}  // namespace mirrorball
