#include "platform/native/window_input.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/files/utf8_path.hpp"

namespace mirrorball {
namespace {

WindowListener& listener(GLFWwindow* window) {
  return *static_cast<WindowListener*>(glfwGetWindowUserPointer(window));
}

Modifiers modifiersOf(int bits) {
  return {(bits & GLFW_MOD_SHIFT) != 0, (bits & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
          (bits & GLFW_MOD_ALT) != 0};
}

Modifiers heldModifiers(GLFWwindow* window) {
  const auto held = [&](int left, int right) {
    return glfwGetKey(window, left) == GLFW_PRESS || glfwGetKey(window, right) == GLFW_PRESS;
  };
  return {held(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT),
          held(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL) ||
              held(GLFW_KEY_LEFT_SUPER, GLFW_KEY_RIGHT_SUPER),
          held(GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT)};
}

std::string_view keyName(int key, int scancode) {
  switch (key) {
    case GLFW_KEY_SPACE: return " ";
    case GLFW_KEY_TAB: return "Tab";
    case GLFW_KEY_LEFT: return "ArrowLeft";
    case GLFW_KEY_RIGHT: return "ArrowRight";
    case GLFW_KEY_UP: return "ArrowUp";
    case GLFW_KEY_DOWN: return "ArrowDown";
    case GLFW_KEY_PAGE_UP: return "PageUp";
    case GLFW_KEY_PAGE_DOWN: return "PageDown";
    case GLFW_KEY_HOME: return "Home";
    case GLFW_KEY_END: return "End";
    case GLFW_KEY_DELETE: return "Delete";
    case GLFW_KEY_BACKSPACE: return "Backspace";
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return "Enter";
    case GLFW_KEY_ESCAPE: return "Escape";
    case GLFW_KEY_F11: return "F11";
    default: break;
  }
  const char* name = glfwGetKeyName(key, scancode);
  return name != nullptr ? name : "";
}

/// GLFW counts in pixels on some systems and in points on others.
void onMove(GLFWwindow* window, double x, double y) {
  ivec2 size{0};
  glfwGetWindowSize(window, &size.x, &size.y);
  WindowListener& to = listener(window);
  to.pointer = vec2(x, y) * surfaceOf(window).points / vec2(glm::max(size, 1));
  to.input(PointerEvent{.position = to.pointer, .modifiers = heldModifiers(window)});
}

void onButton(GLFWwindow* window, int button, int action, int bits) {
  if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
  listener(window).input(
      PointerEvent{.phase = action == GLFW_PRESS ? PointerPhase::Down : PointerPhase::Up,
                   .position = listener(window).pointer,
                   .button = static_cast<Button>(button),
                   .modifiers = modifiersOf(bits)});
}

void onKey(GLFWwindow* window, int key, int scancode, int action, int bits) {
  const std::string_view name = keyName(key, scancode);
  // On X11 the bits of a modifier's own event are those from before it.
  const Modifiers modifiers = name.empty() ? heldModifiers(window) : modifiersOf(bits);
  listener(window).input(KeyEvent{name, action != GLFW_RELEASE, modifiers});
}

void onDrop(GLFWwindow* window, int count, const char** dropped) {
  std::vector<std::string> paths(count);
  std::transform(dropped, dropped + count, paths.begin(),
                 [](const char* path) { return utf8FromPath(pathFromUtf8(path)); });
  listener(window).drop(std::move(paths));
}

}  // namespace

Surface surfaceOf(GLFWwindow* window) {
  Surface surface;
  glfwGetFramebufferSize(window, &surface.pixels.x, &surface.pixels.y);
  float scale = 1;
  glfwGetWindowContentScale(window, nullptr, &scale);
  surface.points = vec2(surface.pixels) / std::max(scale, 1.F);
  return surface;
}

void listenTo(GLFWwindow* window, WindowListener& to) {
  glfwSetWindowUserPointer(window, &to);
  glfwSetCursorPosCallback(window, onMove);
  glfwSetMouseButtonCallback(window, onButton);
  glfwSetKeyCallback(window, onKey);
  glfwSetDropCallback(window, onDrop);
  glfwSetCursorEnterCallback(window, [](GLFWwindow* from, int entered) {
    if (entered == GLFW_FALSE) listener(from).input(PointerEvent{.phase = PointerPhase::Leave});
  });
  glfwSetScrollCallback(window, [](GLFWwindow* from, double x, double y) {
    listener(from).input(WheelEvent{{x, y}, heldModifiers(from)});
  });
  glfwSetCharCallback(window, [](GLFWwindow* from, unsigned character) {
    listener(from).input(TextEvent{character});
  });
  glfwSetWindowFocusCallback(window, [](GLFWwindow* from, int focused) {
    if (focused == GLFW_FALSE) listener(from).input(BlurEvent{});
  });
  glfwSetWindowRefreshCallback(window, [](GLFWwindow* from) { listener(from).exposed(); });
}

}  // namespace mirrorball
