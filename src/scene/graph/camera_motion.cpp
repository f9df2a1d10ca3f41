#include "scene/graph/camera_motion.hpp"

#include <algorithm>
#include <cmath>

namespace mirrorball {
namespace {

constexpr float kSteepest = kPi / 2 - 0.01F;
constexpr float kNearest = 0.02F;
constexpr float kFarthest = 1e5F;

/// Turns about the Y axis, +Z toward +X, and then upward.
vec3 swung(vec3 arm, float turn, float lift) {
  const float azimuth = std::atan2(arm.x, arm.z) + turn;
  const float elevation =
      std::clamp(std::atan2(arm.y, std::hypot(arm.x, arm.z)) + lift, -kSteepest, kSteepest);
  return glm::length(arm) * vec3(std::cos(elevation) * std::sin(azimuth), std::sin(elevation),
                                 std::cos(elevation) * std::cos(azimuth));
}

Camera shifted(Camera camera, vec3 offset) {
  offset *= glm::distance(camera.position, camera.target);
  camera.position += offset;
  camera.target += offset;
  return camera;
}

vec3 worldFromView(const Camera& camera, vec3 direction) {
  return direction * mat3(camera.viewFromWorld());
}

}  // namespace

Camera orbited(Camera camera, vec2 angles) {
  camera.position = camera.target + swung(camera.position - camera.target, -angles.x, angles.y);
  return camera;
}

Camera turned(Camera camera, vec2 angles) {
  camera.target = camera.position + swung(camera.target - camera.position, angles.x, angles.y);
  return camera;
}

Camera dollied(Camera camera, float factor) {
  const vec3 arm = camera.position - camera.target;
  const float distance = glm::length(arm);
  const float wanted =
      std::clamp(distance * factor, std::min(distance, kNearest), std::max(distance, kFarthest));
  camera.position = camera.target + arm * (wanted / distance);
  return camera;
}

Camera panned(Camera camera, vec2 offset) {
  const float height = 2 * std::tan(glm::radians(camera.fov) / 2);
  return shifted(camera, worldFromView(camera, height * vec3(-offset.x, offset.y, 0)));
}

Camera flown(Camera camera, vec3 offset) {
  return shifted(camera,
                 worldFromView(camera, vec3(offset.x, 0, -offset.z)) + vec3(0, offset.y, 0));
}

Camera framedFor(Camera camera, float aspect) {
  if (aspect >= 1) return camera;
  const float widened =
      2 * glm::degrees(std::atan(std::tan(glm::radians(camera.fov) / 2) / aspect));
  camera.fov = std::max(camera.fov, std::min(widened, 100.F));
  return camera;
}

bool isUsable(const Camera& camera) {
  const float distance = glm::distance(camera.position, camera.target);
  return std::isfinite(distance) && distance > 1e-6F && camera.fov > 0 && camera.fov < 180;
}

}  // namespace mirrorball
