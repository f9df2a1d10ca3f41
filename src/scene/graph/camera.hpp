// A pinhole camera, upright unless it looks straight up or down.
#pragma once

#include "core/math.hpp"

namespace mirrorball {

struct Camera {
  vec3 position{0, 1, 5};
  vec3 target{0};
  float fov = 45;  ///< Vertical, in degrees.

  mat4 viewFromWorld() const;
  /// Through a point of the picture: (0, 0) is its top left corner and (1, 1) its bottom right.
  Ray rayThrough(vec2 point, float aspect) const;

  bool operator==(const Camera&) const = default;
};

}  // namespace mirrorball
