// Where a box's shadow can fall. Seen from a point light the shadow is the box itself, scaled about
// the light by every factor from 1 up.
#pragma once

#include <algorithm>
#include <limits>

#include "core/bounds.hpp"

namespace mirrorball {

/// A box around the part of `receivers` that `caster` hides from `light`. Empty if there is none.
inline Bounds shadowVolume(vec3 light, const Bounds& caster, const Bounds& receivers) {
  if (receivers.empty()) return {};
  const vec3 low = caster.min - light;
  const vec3 high = caster.max - light;

  // The factors for which the scaled box overlaps the receivers on every axis.
  float first = 1;
  float last = std::numeric_limits<float>::max();
  const auto keepBelow = [&](float side, float limit) {
    if (side > 0) last = std::min(last, limit / side);
    if (side < 0) first = std::max(first, limit / side);
  };
  for (int axis = 0; axis < 3; ++axis) {
    keepBelow(low[axis], receivers.max[axis] - light[axis]);
    keepBelow(-high[axis], light[axis] - receivers.min[axis]);
  }
  if (first > last) return {};

  const Bounds volume{glm::max(light + glm::min(first * low, last * low), receivers.min),
                      glm::min(light + glm::max(first * high, last * high), receivers.max)};
  return minComponent(volume.size()) < 0 ? Bounds() : volume;
}

}  // namespace mirrorball
