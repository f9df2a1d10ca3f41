// Depth and view-space normals at half resolution, for SSAO to work from.
#include "lib/material.glsl"

uniform mat3 uViewFromWorld;
out vec4 outNormal;

void main() {
  vec3 normal = fragmentShape().normal * (gl_FrontFacing ? 1.0 : -1.0);
  outNormal = vec4(0.5 + 0.5 * uViewFromWorld * normal, 1.0);
  discardHoles();
}
