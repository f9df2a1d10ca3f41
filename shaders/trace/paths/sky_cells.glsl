// The sky's mean radiance in each cell of a panorama, from which the CPU builds the table for sampling it.
#include "sky/lookup.glsl"
#include "trace/paths/panorama_grid.glsl"

out uvec4 outBits;

void main() {
  const float kHalfCell = kPi / float(kSkyColumns);
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 4; ++i) {
    sum += skyRadiance(directionInCell(ivec2(gl_FragCoord.xy), 0.25 + 0.5 * vec2(i & 1, i >> 1)), kHalfCell);
  }
  outBits = floatBitsToUint(vec4(0.25 * sum, 0.0));
}
