// A wall of a narrow gap reads a probe that stands across from it, and which may see nothing but the other wall.
// The two walls would then light only each other, and stay black. So half of such a probe's rays start on the
// wall that they lead away from, and those alone light the faces that look across the gap.
#include "light_probes/grid.glsl"

const float kClearance = 0.03;  // A ray starts this far off a surface.

// The two of a probe's walls that face each other, or zeros.
mat2x4 gapAround(vec3 probe) {
  const float kWidestGap = 1.2;
  for (int i = 0; i < kWallsOfProbe; ++i) {
    vec4 wall = probeEntry(probe, kWallSlot + i);
    vec4 other = probeEntry(probe, kWallSlot + (i + 1) % kWallsOfProbe);
    if (dot(wall.xyz, other.xyz) < -0.9 && wall.w + other.w < kWidestGap) return mat2x4(wall, other);
  }
  return mat2x4(0.0);
}

bool startsOnWall(int ray) { return ray % 2 == 0; }

// Like the result, `offset` leads from the probe's place in the grid.
vec3 ontoWallBehind(vec3 probe, vec3 offset, vec3 direction) {
  mat2x4 gap = gapAround(probe);
  if (gap[0].xyz == vec3(0.0)) return offset;
  vec4 wall = dot(gap[0].xyz, direction) > 0.0 ? gap[0] : gap[1];
  vec3 onWall = offset - wall.xyz * (heightAbove(wall, offset) - kClearance);
  // In a wide corner that could lie beyond a third wall.
  return visibility(probe, onWall) > 1e-3 ? onWall : offset;
}

// How much a ray that starts on a wall counts for a face. Any other counts for the rest.
float sayOfWalls(vec3 probe, vec3 normal) {
  vec3 across = gapAround(probe)[0].xyz;
  return across == vec3(0.0) ? 0.5 : square(dot(across, normal));
}
