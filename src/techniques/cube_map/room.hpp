// Guesses the box for a box-projected cube map when the scene file gives none.
#pragma once

#include "render/gpu_scene.hpp"

namespace mirrorball {

/// Along each axis from the reflector's centre, the wall is the farthest still object in line, not
/// the furniture before it. Where there is none, the room is open.
inline Bounds roomAround(const GpuScene& scene, const Reflector& reflector) {
  const vec3 center = reflector.bounds.center();
  const int owner = scene.instances[reflector.instance].object;
  Bounds walls{center, center};
  for (const Instance& instance : scene.instances) {
    if (instance.isAnimated || instance.object == owner) continue;
    const vec3 nearest = glm::clamp(center, instance.bounds.min, instance.bounds.max);
    const vec3 gap = glm::abs(nearest - center);
    if (nearest == center) {
      walls.add(instance.bounds);  // The room is one model.
    } else if (gap.x + gap.y + gap.z < 1.001F * maxComponent(gap)) {
      walls.add(nearest);
    }
  }
  const float open = 1000 * scene.bounds.radius();
  const float least = 0.01F * minComponent(reflector.bounds.size());
  for (int axis = 0; axis < 3; ++axis) {
    if (walls.min[axis] >= center[axis] - least) walls.min[axis] -= open;
    if (walls.max[axis] <= center[axis] + least) walls.max[axis] += open;
  }
  return walls;
}

}  // namespace mirrorball
