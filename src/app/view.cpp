#include "app/view.hpp"

#include <cmath>
#include <optional>

namespace mirrorball {

std::optional<vec2> View::project(vec3 world) const {
  const vec3 seen = transformPoint(camera.viewFromWorld(), world);
  if (seen.z > -1e-4F) return std::nullopt;
  const float height = -2 * seen.z * std::tan(glm::radians(camera.fov) / 2);
  return origin + 0.5F * size + vec2(seen.x, -seen.y) * (size.y / height);
}

}  // namespace mirrorball
