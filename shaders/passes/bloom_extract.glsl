// The base of the bloom pyramid: the mean of each 4x4 block of pixels. No pixel is skipped or
// weighted down, so a small bright light keeps its energy and does not flicker.
#include "lib/bloom.glsl"
#include "lib/output.glsl"

uniform sampler2D uScene;
out vec4 outColor;

vec3 row(ivec2 first, ivec2 last) {
  return brightPart(readRadiance(uScene, min(first, last))) +
         brightPart(readRadiance(uScene, min(first + ivec2(1, 0), last))) +
         brightPart(readRadiance(uScene, min(first + ivec2(2, 0), last))) +
         brightPart(readRadiance(uScene, min(first + ivec2(3, 0), last)));
}

void main() {
  ivec2 corner = 4 * ivec2(gl_FragCoord.xy);
  ivec2 last = textureSize(uScene, 0) - 1;
  vec3 sum = vec3(0.0);
  for (int y = 0; y < 4; ++y) sum += row(corner + ivec2(0, y), last);
  outColor = vec4(min(sum / 16.0, kMaxHalf), 1.0);
}
