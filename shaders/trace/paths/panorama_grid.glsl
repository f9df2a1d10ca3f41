// The cells, by longitude and latitude, in which the path tracer samples the sky. Row 0 is at the top.
#include "lib/math.glsl"
#include "trace/layout.glsl"

// Equal areas of `within`, which runs from 0 to 1, give equal solid angles.
vec3 directionInCell(ivec2 cell, vec2 within) {
  vec2 edges = cos(kPi * vec2(cell.y, cell.y + 1) / float(kSkyRows));
  float height = mix(edges.x, edges.y, within.y);
  float turn = 2.0 * kPi * ((float(cell.x) + within.x) / float(kSkyColumns) - 0.5);
  return vec3(sqrt(saturate(1.0 - height * height)) * vec2(cos(turn), sin(turn)), height).xzy;
}

ivec2 cellOf(vec3 direction) {
  vec2 uv = vec2(0.5 + atan(direction.z, direction.x + 1e-20) / (2.0 * kPi), acos(clamp(direction.y, -1.0, 1.0)) / kPi);
  return clamp(ivec2(uv * vec2(kSkyColumns, kSkyRows)), ivec2(0), ivec2(kSkyColumns, kSkyRows) - 1);
}
