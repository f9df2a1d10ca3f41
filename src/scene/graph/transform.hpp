// Where a node lies within its parent. It is in doubles, since a float that is 100 km from the
// origin can only step by 8 mm.
#pragma once

#include <glm/gtc/quaternion.hpp>

#include "core/math.hpp"

namespace mirrorball {

struct Transform {
  glm::dvec3 translation{0};
  glm::dquat rotation{1, 0, 0, 0};
  glm::dvec3 scale{1};

  /// Scales, then rotates, then translates.
  glm::dmat4 parentFromNode() const {
    const glm::dmat3 turn = glm::mat3_cast(rotation);
    return {
        {scale.x * turn[0], 0}, {scale.y * turn[1], 0}, {scale.z * turn[2], 0}, {translation, 1}};
  }

  bool operator==(const Transform&) const = default;
};

}  // namespace mirrorball
