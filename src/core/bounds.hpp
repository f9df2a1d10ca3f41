// An axis-aligned box that starts empty and grows.
#pragma once

#include <limits>

#include "core/math.hpp"

namespace mirrorball {

struct Bounds {
  vec3 min{std::numeric_limits<float>::max()};
  vec3 max{std::numeric_limits<float>::lowest()};

  bool empty() const { return min.x > max.x; }
  vec3 center() const { return 0.5F * (min + max); }
  vec3 size() const { return max - min; }
  float radius() const { return 0.5F * glm::length(size()); }

  /// Bits 0, 1 and 2 of the index choose the high side in x, y and z.
  vec3 corner(int index) const {
    return {(index & 1) != 0 ? max.x : min.x, (index & 2) != 0 ? max.y : min.y,
            (index & 4) != 0 ? max.z : min.z};
  }

  void add(vec3 point) {
    min = glm::min(min, point);
    max = glm::max(max, point);
  }

  void add(const Bounds& other) {
    min = glm::min(min, other.min);
    max = glm::max(max, other.max);
  }

  float distanceTo(vec3 point) const { return glm::distance(point, glm::clamp(point, min, max)); }

  Bounds transformed(const mat4& affine) const {
    const vec3 half = 0.5F * size();
    const vec3 reach = glm::abs(vec3(affine[0])) * half.x + glm::abs(vec3(affine[1])) * half.y +
                       glm::abs(vec3(affine[2])) * half.z;
    const vec3 middle = transformPoint(affine, center());
    return {middle - reach, middle + reach};
  }

  bool operator==(const Bounds&) const = default;
};

}  // namespace mirrorball
