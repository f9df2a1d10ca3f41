// A light that has no size.
#pragma once

#include <cstdint>

#include "core/math.hpp"

namespace mirrorball {

enum class LightType : std::uint8_t { Point, Spot, Directional };

/// A surface that faces it gets the irradiance color * intensity, over the square of the distance
/// unless the light is directional.
struct Light {
  vec3 position{0};
  vec3 color{1};
  float intensity = 1;
  LightType type = LightType::Point;
  vec3 direction{0, -1, 0};  ///< The way that a spot or directional light shines. Of any length.
  /// A spot fades between these angles from its axis, in degrees.
  float innerAngle = 0;
  float outerAngle = 45;
  float range = 0;  ///< It fades to nothing at this distance. 0 is no limit.

  bool operator==(const Light&) const = default;
};

}  // namespace mirrorball
