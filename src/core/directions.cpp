#include "core/directions.hpp"

#include <algorithm>
#include <cmath>

namespace mirrorball {

const mat3& faceAxes(int face) {
  static const std::array<mat3, kCubeFaces> axes{
      mat3({0, 0, -1}, {0, -1, 0}, {1, 0, 0}), mat3({0, 0, 1}, {0, -1, 0}, {-1, 0, 0}),
      mat3({1, 0, 0}, {0, 0, 1}, {0, 1, 0}),   mat3({1, 0, 0}, {0, 0, -1}, {0, -1, 0}),
      mat3({1, 0, 0}, {0, -1, 0}, {0, 0, 1}),  mat3({-1, 0, 0}, {0, -1, 0}, {0, 0, -1})};
  return axes[face];
}

CubePoint cubePointFromDirection(vec3 direction) {
  const vec3 size = glm::abs(direction);
  int axis = size.y >= size.z ? 1 : 2;
  if (size.x >= size[axis]) axis = 0;
  const int face = 2 * axis + (direction[axis] < 0 ? 1 : 0);
  const vec3 onFace = direction * faceAxes(face);
  return {face, 0.5F + 0.5F * vec2(onFace) / onFace.z};
}

vec3 directionFromCubePoint(CubePoint point) {
  return glm::normalize(faceAxes(point.face) * vec3(2.F * point.uv - 1.F, 1));
}

float cubeTexelSolidAngle(vec2 uv, int size) {
  const vec3 onCube(2.F * uv - 1.F, 1);
  const float distanceSquared = glm::dot(onCube, onCube);
  const float edge = 2 / static_cast<float>(size);
  return edge * edge / (distanceSquared * std::sqrt(distanceSquared));
}

vec2 panoramaUvFromDirection(vec3 direction) {
  const float level = std::sqrt(direction.x * direction.x + direction.z * direction.z);
  return {0.5F + std::atan2(direction.z, direction.x) / (2 * kPi),
          std::atan2(level, direction.y) / kPi};
}

vec3 directionFromPanoramaUv(vec2 uv) {
  const float azimuth = (uv.x - 0.5F) * 2 * kPi;
  const float polar = uv.y * kPi;
  return {std::sin(polar) * std::cos(azimuth), std::cos(polar),
          std::sin(polar) * std::sin(azimuth)};
}

float panoramaTexelSolidAngle(int y, ivec2 size) {
  const float rowAngle = kPi / static_cast<float>(size.y);
  const float band =
      2 * std::sin((static_cast<float>(y) + 0.5F) * rowAngle) * std::sin(rowAngle / 2);
  return band * 2 * kPi / static_cast<float>(size.x);
}

vec2 sphereMapUvFromDirection(vec3 direction) {
  const vec3 halfway = direction + vec3(0, 0, 1);
  const float length = glm::length(halfway);
  if (length < 1e-6F) return {1, 0.5F};
  return 0.5F + vec2(0.5F, -0.5F) * vec2(halfway) / length;
}

vec3 directionFromSphereMapUv(vec2 uv) {
  const vec2 normal = (uv - 0.5F) * vec2(2, -2);
  const float normalZ = std::sqrt(std::max(0.F, 1 - glm::dot(normal, normal)));
  return 2 * normalZ * vec3(normal, normalZ) - vec3(0, 0, 1);
}

}  // namespace mirrorball
