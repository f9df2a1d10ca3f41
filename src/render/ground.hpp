// The floor onto which the sky's lower half is projected. shaders/sky/ground.glsl gives it its
// colour.
#pragma once

#include <algorithm>

#include "core/bounds.hpp"

namespace mirrorball {

struct Ground {
  vec3 center{0};
  float radius = 0;
  float cameraHeight = 0;  ///< How far above its centre the panorama was taken.

  /// Just under some objects. A panorama has no scale, so a `cameraHeight` of 0 goes by theirs.
  static Ground under(const Bounds& objects, float cameraHeight) {
    const vec3 size = objects.size();
    const float width = std::max(size.x, size.z);
    if (cameraHeight == 0) cameraHeight = std::max(1.2F * size.y, 0.45F * width);
    // The gap keeps it from fighting with a floor of the scene's own.
    const float level = objects.min.y - 1e-3F * maxComponent(size);
    return {{objects.center().x, level, objects.center().z},
            std::max(8 * cameraHeight, 3 * width),
            cameraHeight};
  }

  bool operator==(const Ground&) const = default;
};

}  // namespace mirrorball
