#include "core/directions.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace mirrorball {
namespace {

/// As exact as a float can be and several times faster than std::atan2, which would be most of the
/// time that resampling a panorama takes. Reference: Abramowitz and Stegun, formula 4.4.49.
float angleOf(float y, float x) {
  const float larger = std::max(std::abs(x), std::abs(y));
  const float tangent = larger > 0 ? std::min(std::abs(x), std::abs(y)) / larger : 0;
  const float t2 = tangent * tangent;
  const float t4 = t2 * t2;
  const float low =
      (-0.3333314528F + 0.1999355085F * t2) + (-0.1420889944F + 0.1065626393F * t2) * t4;
  const float high =
      (-0.0752896400F + 0.0429096138F * t2) + (-0.0161657367F + 0.0028662257F * t2) * t4;
  float angle = tangent + tangent * t2 * (low + high * (t4 * t4));  // In the first octant.
  if (std::abs(y) > std::abs(x)) angle = kPi / 2 - angle;
  if (x < 0) angle = kPi - angle;
  return std::copysign(angle, y);
}

}  // namespace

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
  return {0.5F + angleOf(direction.z, direction.x) / (2 * kPi), angleOf(level, direction.y) / kPi};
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
