// The vector types, under the names GLSL gives them, and the world's conventions:
// right-handed, +Y up, metres, linear Rec. 709 colour.
#pragma once

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <numbers>

namespace mirrorball {

using glm::ivec2, glm::ivec4, glm::mat3, glm::mat4, glm::vec2, glm::vec3, glm::vec4;

inline constexpr float kPi = std::numbers::pi_v<float>;

inline float maxComponent(vec3 v) { return glm::max(v.x, glm::max(v.y, v.z)); }
inline float minComponent(vec3 v) { return glm::min(v.x, glm::min(v.y, v.z)); }

inline vec3 transformPoint(const mat4& affine, vec3 point) { return {affine * vec4(point, 1)}; }

struct Ray {
  vec3 origin{0};
  vec3 direction{0, 0, -1};

  vec3 at(float distance) const { return origin + distance * direction; }
  bool operator==(const Ray&) const = default;
};

}  // namespace mirrorball
