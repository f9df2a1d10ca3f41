// Three ways to lay all directions out on a picture. src/core/directions.hpp has them for the CPU.
#include "lib/math.glsl"

struct CubePoint {
  vec2 uv;
  float axis;      // Of the face: 0, 1 or 2 for X, Y or Z.
  float negative;  // 1 for -X, -Y and -Z; else 0.
  float depth;     // The vector's length along that axis.
};

// What texture(samplerCube, d) does. The largest component picks the face, and the other two,
// divided by it, are the place on that face. OpenGL ES 3.0, table 3.21.
CubePoint cubePoint(vec3 d) {
  vec3 size = abs(d);
  float depth = maxOf(size);
  vec3 axis = size.x == depth ? vec3(1.0, 0.0, 0.0)
            : size.y == depth ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0);
  float negative = dot(axis, d) < 0.0 ? 1.0 : 0.0;
  float side = 1.0 - 2.0 * negative;
  vec2 across = vec2(side * (axis.z * d.x - axis.x * d.z) + axis.y * d.x,
                     axis.y * (side * d.z + d.y) - d.y);
  return CubePoint(0.5 + across * (0.5 / depth), axis.y + 2.0 * axis.z, negative, depth);
}

// A panorama has longitude across and latitude down, with +Y in the top row.
vec2 panoramaUv(vec3 d) {
  return vec2(0.5 + atan(d.z, d.x + 1e-20) / (2.0 * kPi), atan(length(d.xz), d.y) / kPi);
}

vec3 panoramaDirection(vec2 uv) {
  float longitude = (uv.x - 0.5) * 2.0 * kPi;
  float polar = uv.y * kPi;
  return vec3(sin(polar) * cos(longitude), cos(polar), sin(polar) * sin(longitude));
}

// A sphere map is a picture of a mirror ball, taken from far along +Z. Direction d shows where
// the ball's normal lies halfway between d and the camera. All of the rim shows -Z.
vec2 sphereMapUv(vec3 d) {
  vec3 halfway = d + vec3(0.0, 0.0, 1.0);
  return 0.5 + vec2(0.5, -0.5) * halfway.xy / max(length(halfway), 1e-6);
}

vec3 sphereMapDirection(vec2 uv) {
  vec2 across = (uv - 0.5) * vec2(2.0, -2.0);
  vec3 normal = vec3(across, sqrt(max(1.0 - dot(across, across), 0.0)));
  return 2.0 * normal.z * normal - vec3(0.0, 0.0, 1.0);
}
