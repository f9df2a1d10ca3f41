// The third pass, once across and once up: each ray's light is shared among the pixels of the same surface
// that might as well have cast it.
#include "lib/math.glsl"

uniform sampler2DArray uGlossy;
uniform vec2 uAxis;

layout(location = 0) out vec4 outLight;
layout(location = 1) out vec4 outGuide;

vec4 tap(int offset, int layer) {
  ivec2 pixel = ivec2(gl_FragCoord.xy) + offset * ivec2(uAxis);
  return texelFetch(uGlossy, ivec3(clamp(pixel, ivec2(0), textureSize(uGlossy, 0).xy - 1), layer), 0);
}

void main() {
  vec4 center = tap(0, 1);
  outLight = outGuide = vec4(0.0);
  if (center.z == 0.0) return;
  // Depth is compared with the surface's own slope, taken from the smoother side.
  vec2 slopes = vec2(tap(1, 1).z - center.z, center.z - tap(-1, 1).z);
  float slope = abs(slopes.x) < abs(slopes.y) ? slopes.x : slopes.y;

  vec2 total = vec2(0.0);  // The weights, and the widths times those.
  int reach = int(2.0 * center.w + 1.0);
  for (int offset = -reach; offset <= reach; ++offset) {
    vec4 guide = tap(offset, 1);
    if (guide.z == 0.0) continue;
    float mismatch = abs(guide.z - center.z - slope * float(offset)) / center.z;
    vec2 turn = guide.xy - center.xy;
    float weight = saturate(1.0 - 30.0 * mismatch) * exp(-0.5 * square(float(offset) / guide.w) - 8.0 * dot(turn, turn)) / guide.w;
    outLight += weight * tap(offset, 0);
    total += weight * vec2(1.0, guide.w);
  }
  outLight /= total.x;
  outGuide = vec4(center.xyz, total.y / total.x);
}
