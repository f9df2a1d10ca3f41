// Shadows of directional lights. Each has a few square depth maps about one centre, every one wider than
// the last, and a point is looked up in the finest that holds it.
#include "render/constants.glsl"

#if DIRECTIONAL_SHADOW_COUNT > 0
uniform sampler2DArrayShadow uCascades;
// Three rows for each light, which give x and y from -1 to 1 across its finest map, and the depth.
uniform vec4 uCascadeFromWorld[3 * kMaxDirectionalShadows];
uniform int uCascadeCount;
uniform float uCascadeGrowth;
uniform float uCascadeLift;    // In metres, for the finest map.
uniform float uCascadeSpread;  // In any map's uv.

vec3 cascadePoint(int light, vec3 position) {
  return vec4(position, 1.0) * mat3x4(uCascadeFromWorld[3 * light], uCascadeFromWorld[3 * light + 1], uCascadeFromWorld[3 * light + 2]);
}

// 1 in the light and 0 in the shadow.
float directionalVisibility(int light, vec3 position, vec3 normal) {
  const float kUsed = 0.98;  // The rim is left for the filter's taps.
  vec2 reach = abs(cascadePoint(light, position).xy) / kUsed;
  float cascade = clamp(ceil(log2(max(reach.x, reach.y) + 1e-6) / log2(uCascadeGrowth)), 0.0, float(uCascadeCount - 1));
  float width = pow(uCascadeGrowth, cascade);
  vec3 point = cascadePoint(light, position + normal * (uCascadeLift * width));
  vec4 lookup = vec4(0.5 + 0.5 * point.xy / width, float(light * uCascadeCount) + cascade, point.z);
  float lit = 0.0;
  for (int i = 0; i < 4; ++i) lit += texture(uCascades, lookup + uCascadeSpread * vec4(2 * (i & 1) - 1, (i & 2) - 1, 0, 0));
  return 0.25 * lit;
}
#endif
