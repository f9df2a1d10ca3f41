#include "scene/graph/camera.hpp"

#include <cmath>
#include <glm/ext/matrix_transform.hpp>

namespace mirrorball {

mat4 Camera::viewFromWorld() const {
  const vec3 forward = glm::normalize(target - position);
  const bool vertical = std::hypot(forward.x, forward.z) < 1e-5F;
  return glm::lookAt(position, target, vertical ? vec3(0, 0, forward.y) : vec3(0, 1, 0));
}

Ray Camera::rayThrough(vec2 point, float aspect) const {
  const vec2 onScreen = (2.F * point - 1.F) * vec2(aspect, -1) * std::tan(glm::radians(fov) / 2);
  return {position, glm::normalize(vec3(onScreen, -1) * mat3(viewFromWorld()))};
}

}  // namespace mirrorball
