#include "scene/graph/model_camera.hpp"

#include <algorithm>

#include "scene/graph/pose.hpp"

namespace mirrorball {

Camera cameraOf(const Object& object, const ModelCamera& camera, double time) {
  Pose pose(*object.model, clipsNamed(*object.model, object.clip));
  pose.animate(time);
  const mat4 worldFromObject = object.worldFromObject(time);
  const glm::dmat4 worldFromCamera = glm::dmat4(worldFromObject) * pose.modelFromNode(camera.node);
  const vec3 position(worldFromCamera[3]);
  const glm::dvec3 back(worldFromCamera[2]);
  const vec3 forward = glm::length(back) > 0 ? vec3(-glm::normalize(back)) : vec3(0, 0, -1);

  // The camera may stand inside the model, or face away from it. And a target must lie far enough
  // from the position for floats to tell the direction.
  const Bounds bounds = object.localBounds().transformed(worldFromObject);
  const float distance = std::max({glm::dot(bounds.center() - position, forward),
                                   0.25F * bounds.radius(), 1e-2F * glm::length(position), 1e-4F});
  return {position, position + distance * forward, camera.fov};
}

}  // namespace mirrorball
