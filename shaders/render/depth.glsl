// A surface's shape alone. Shadow maps keep only its depth, and SSAO keeps this normal too.
#include "render/mesh_maps.glsl"

uniform mat3 uViewFromWorld;
out vec4 outNormal;

void main() {
  vec3 normal = normalize(gl_FrontFacing ? vNormal : -vNormal);
  outNormal = vec4(0.5 + 0.5 * uViewFromWorld * normal, 1.0);
  discardHoles();
}
