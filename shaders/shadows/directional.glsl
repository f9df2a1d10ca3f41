// Shadows of directional lights and of the sun. Each has a few square depth maps about one centre, every
// one wider than the last, and a point is looked up in the finest that holds it.
#include "lib/math.glsl"
#include "render/constants.glsl"

#if DIRECTIONAL_SHADOW_COUNT > 0 || defined(SUN)
uniform sampler2DArrayShadow uCascades;
// Three rows for each light, which give x and y from -1 to 1 across its finest map, and the depth.
uniform vec4 uCascadeFromWorld[3 * (kMaxDirectionalShadows + 1)];
uniform int uCascadeCount;
uniform float uCascadeGrowth;
uniform float uCascadeLift;    // In metres, for the finest map.
uniform float uCascadeSpread;  // In any map's uv.

mat3x4 cascadeRows(int light) {
  return mat3x4(uCascadeFromWorld[3 * light], uCascadeFromWorld[3 * light + 1], uCascadeFromWorld[3 * light + 2]);
}

// Where to look a point up: uv, the cascade and the depth.
vec4 cascadePoint(int light, vec3 position, vec3 normal) {
  const float kUsed = 0.95;  // The rim is left for the filter's taps.
  vec2 reach = abs((vec4(position, 1.0) * cascadeRows(light)).xy) / kUsed;
  float cascade = clamp(ceil(log2(max(reach.x, reach.y) + 1e-6) / log2(uCascadeGrowth)), 0.0, float(uCascadeCount - 1));
  float width = pow(uCascadeGrowth, cascade);
  vec3 point = vec4(position + normal * (uCascadeLift * width), 1.0) * cascadeRows(light);
  // The maps span only the objects, and the sky's ground reaches farther.
  return vec4(0.5 + 0.5 * point.xy / width, cascade, saturate(point.z));
}

// 1 in the light and 0 in the shadow.
float directionalVisibility(int light, vec3 position, vec3 normal) {
  vec4 point = cascadePoint(light, position, normal);
  point.z += float(light * uCascadeCount);
  float lit = 0.0;
  for (int i = 0; i < 4; ++i) lit += texture(uCascades, point + uCascadeSpread * vec4(2 * (i & 1) - 1, (i & 2) - 1, 0, 0));
  return 0.25 * lit;
}
#endif

#ifdef SUN
uniform vec4 uSun;  // The way toward it, and its radius in radians.
uniform sampler2DArray uBlockers;

// The i-th of `count` points that cover the unit disc evenly, as the seeds of a sunflower do.
vec2 onDisc(int i, int count) {
  float turn = 2.39996 * float(i);
  return sqrt((float(i) + 0.5) / float(count)) * vec2(cos(turn), sin(turn));
}

// The sun has a size, so its shadow blurs as it leaves what casts it. This first finds how far away that
// is, and then filters that widely. Fernando, "Percentage-Closer Soft Shadows", 2005.
float sunVisibility(vec3 position, vec3 normal) {
  const int kSearches = 5, kTaps = 12;
  mat3x4 rows = cascadeRows(DIRECTIONAL_SHADOW_COUNT);
  vec4 point = cascadePoint(DIRECTIONAL_SHADOW_COUNT, position, normal);
  float uvPerMetre = 0.5 * length(rows[0].xyz) / pow(uCascadeGrowth, point.z);
  float depthPerMetre = length(rows[2].xyz);
  // A tap that is moved aside follows the slope of the surface, which would otherwise shadow itself.
  vec2 tilt = vec2(dot(normal, normalize(rows[0].xyz)), dot(normal, normalize(rows[1].xyz)));
  vec2 slope = tilt / max(dot(normal, uSun.xyz), 0.05) * depthPerMetre / uvPerMetre;

  float blurPerDepth = uSun.w * uvPerMetre / depthPerMetre;
  float widest = min(blurPerDepth * point.w, 0.025);
  float coarseTexel = (abs(slope.x) + abs(slope.y)) / float(textureSize(uBlockers, 0).x);
  vec2 gaps = vec2(0.0);  // Their sum and their count.
#if SHADOW_COUNT < 4  // Beside four cube maps WebGL2 promises no sampler for this, and the shadow stays sharp.
  for (int i = 0; i < kSearches; ++i) {
    vec2 offset = i == 0 ? vec2(0.0) : widest * onDisc(i, kSearches);
    float gap = point.w + dot(slope, offset) - textureLod(uBlockers, vec3(point.xy + offset, point.z), 0.0).r;
    if (gap > coarseTexel) gaps += vec2(gap, 1.0);
  }
#endif

  float radius = min(blurPerDepth * gaps.x / max(gaps.y, 1.0), widest) + 1.5 * uCascadeSpread;
  point.z += float(DIRECTIONAL_SHADOW_COUNT * uCascadeCount);
  // Most points are far from any shadow's edge. The outermost taps come first, and if they agree, that is all.
  const int kFirstTaps = 4;
  float lit = 0.0;
  int taken = 0;
  for (; taken < kFirstTaps || (taken < kTaps && lit > 0.0 && lit < float(taken) - 1e-3); ++taken) {
    vec2 offset = radius * onDisc(kTaps - 1 - taken, kTaps);
    lit += texture(uCascades, point + vec4(offset, 0.0, min(dot(slope, offset), 0.0)));
  }
  return lit / float(taken);
}
#endif
