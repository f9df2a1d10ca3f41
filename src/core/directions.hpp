// The ways of laying all directions out on a picture: a cube's faces, a panorama, a sphere map.
// shaders/lib/directions.glsl holds the same mappings for the GPU.
// Reference: OpenGL ES 3.0, section 3.8.10, "Cube Map Texture Selection".
#pragma once

#include <array>

#include "core/math.hpp"

namespace mirrorball {

inline constexpr int kCubeFaces = 6;
inline constexpr std::array<const char*, kCubeFaces> kFaceNames{"+X", "-X", "+Y", "-Y", "+Z", "-Z"};

/// A place on a cube map. v = 0 is the first row in memory.
struct CubePoint {
  int face = 0;
  vec2 uv{0.5F};
};

/// Columns: the world directions in which u grows, in which v grows, and of the face's centre.
const mat3& faceAxes(int face);

CubePoint cubePointFromDirection(vec3 direction);
vec3 directionFromCubePoint(CubePoint point);
/// Of the texel centred on `uv` in a face `size` texels wide.
float cubeTexelSolidAngle(vec2 uv, int size);

/// The top row (v = 0) is +Y, and u = 0.5 + atan2(z, x) / 2 pi.
vec2 panoramaUvFromDirection(vec3 direction);
vec3 directionFromPanoramaUv(vec2 uv);
/// Of one texel in row `y`.
float panoramaTexelSolidAngle(int y, ivec2 size);

/// A mirror ball seen from far along +Z, with v = 0 at the top. `direction` has unit length.
vec2 sphereMapUvFromDirection(vec3 direction);
/// Points outside the disc give the rim's direction, -Z.
vec3 directionFromSphereMapUv(vec2 uv);

}  // namespace mirrorball
