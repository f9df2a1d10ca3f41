// Screen-space ambient occlusion: how much of the sky the surfaces near a point hide from it.
// Each sample counts by how far it rises above the point's horizon, and less with distance, so
// a foreground object leaves no halo.
// Reference: McGuire et al., "The Alchemy Screen-Space Ambient Obscurance Algorithm", 2011.
#include "lib/math.glsl"

uniform sampler2D uDepth;
uniform sampler2D uNormals;
uniform float uNear;
uniform vec2 uFocal;  // Pixels per unit of x / depth and y / depth.
uniform float uRadius;
uniform float uStrength;

out vec2 outOcclusion;

const int kTaps = 8;

void main() {
  vec2 size = vec2(textureSize(uDepth, 0));
  vec2 pixel = gl_FragCoord.xy;
  float inverseDepth = 1.0 - texelFetch(uDepth, ivec2(pixel), 0).r;
  if (inverseDepth == 0.0) {
    outOcclusion = vec2(1.0, 0.0);
    return;
  }
  vec3 normal = 2.0 * texelFetch(uNormals, ivec2(pixel), 0).xyz - 1.0;

  // Positions are in view space, in units of the radius.
  float near = uNear / uRadius;
  vec2 slope = 1.0 / uFocal;
  vec3 position = vec3((pixel - 0.5 * size) * slope, -1.0) * (near / inverseDepth);
  float reach = min(uFocal.y / -position.z, 0.25 * size.y);

  // The pixels of each 3x3 block take different spirals, which the blur then averages exactly.
  vec2 cell = floor(mod(pixel, 3.0));
  float variant = cell.x + 3.0 * cell.y;
  float angle = variant * (2.0 * kPi * 4.0 / 9.0);
  vec2 heading = vec2(cos(angle), sin(angle));
  const mat2 kGoldenTurn = mat2(-0.737369, 0.675490, -0.675490, -0.737369);

  float hidden = 0.0;
  for (int i = 0; i < kTaps; ++i) {
    float outward = (float(i) + (variant + 0.5) / 9.0) / float(kTaps);
    vec2 tap = floor(clamp(pixel + heading * (1.0 + reach * outward * (0.3 + 0.7 * outward)), vec2(0.0), size - 1.0));
    heading = kGoldenTurn * heading;
    float depth = near / max(1.0 - texelFetch(uDepth, ivec2(tap), 0).r, 1e-9);
    vec3 toTap = vec3((tap + 0.5 - 0.5 * size) * slope, -1.0) * depth - position;
    float distance2 = dot(toTap, toTap);
    // The margin keeps a curved mesh's own facets from counting.
    float rise = dot(toTap, normal) * inversesqrt(distance2 + 1e-5) - 0.12;
    hidden += max(rise, 0.0) * saturate(1.0 - distance2);
  }
  float open = saturate(1.0 - 2.4 * hidden / float(kTaps));
  outOcclusion = vec2(pow(max(open, 0.1), uStrength), inverseDepth / uNear);
}
