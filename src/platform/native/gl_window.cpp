#include "platform/native/gl_window.hpp"

#include "gl/api.hpp"
// GLFW must come after the GL header.
#include <GLFW/glfw3.h>

namespace mirrorball {
namespace {

Failure glfwError() {
  const char* cause = nullptr;
  glfwGetError(&cause);
  return failure(cause != nullptr ? cause : "the driver is too old");
}

ivec2 fittedToMonitor(ivec2 points) {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (monitor == nullptr) return points;
  ivec2 room{0};
  glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
  vec2 scale{1};
#ifndef __APPLE__  // There the room is in points already.
  glfwGetMonitorContentScale(monitor, &scale.x, &scale.y);
#endif
  return room.x > 0 ? glm::min(points, ivec2(vec2(room) / scale)) : points;
}

}  // namespace

void CloseGlWindow::operator()(GLFWwindow* window) const {
  glfwDestroyWindow(window);
  glfwTerminate();
}

Result<GlWindow> openGlWindow(ivec2 points, bool visible) {
  if (glfwInit() == GLFW_FALSE) return glfwError();
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  if (gl::kDesktopGl) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  } else {
    glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
  }
  // The renderer brings its own depth buffers.
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);

  points = fittedToMonitor(points);
  GlWindow window(glfwCreateWindow(points.x, points.y, "Mirrorball", nullptr, nullptr));
  if (!window) return glfwError();
  glfwMakeContextCurrent(window.get());
  if (!gl::loadApi()) return glfwError();
  return window;
}

}  // namespace mirrorball
