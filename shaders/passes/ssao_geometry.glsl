// Depth and view-space normals at half resolution, for SSAO to work from.
#include "lib/material.glsl"

uniform mat3 uViewFromWorld;
out vec4 outNormal;

void main() {
  discardHoles();
  vec3 normal = gl_FrontFacing ? vNormal : -vNormal;
  outNormal = vec4(0.5 + 0.5 * normalize(uViewFromWorld * normal), 1.0);
}
