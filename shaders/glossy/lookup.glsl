// Reads the half-resolution glossy reflections at a full-resolution pixel, without bleeding across edges.
#include "glossy/strength.glsl"
#include "light_probes/lookup.glsl"

uniform sampler2DArray uGlossy;  // The light, and then the guide: see glossy/cast_rays.glsl.
uniform float uGlossyShare;      // 0 without them. They fade in, since their programs link late.
uniform vec2 uGlossyScale;       // From the pixels of the picture to theirs.

// What the rays around a pixel have found, and how much of its reflection that decides.
struct GlossyRays {
  vec4 light;  // As in Surroundings, and multiplied by the share.
  float share;
};

// The four nearest texels are blended, as far as they lie at this depth.
GlossyRays glossyRays(float share, float inverseDepth) {
  vec2 at = gl_FragCoord.xy * uGlossyScale - 0.5;
  vec4 sum = vec4(0.0);
  float total = 1e-6;
  for (int corner = 0; corner < (share > 0.0 ? notUnrolled(4) : 0); ++corner) {
    vec2 texel = floor(at) + vec2(corner & 1, corner >> 1);
    ivec2 inside = clamp(ivec2(texel), ivec2(0), textureSize(uGlossy, 0).xy - 1);
    float stored = texelFetch(uGlossy, ivec3(inside, 1), 0).z;
    vec2 nearness = 1.01 - abs(at - texel);
    float weight = nearness.x * nearness.y / (1.0 + square(square(50.0 * (stored / inverseDepth - 1.0))));
    if (stored == 0.0) continue;
    sum += weight * texelFetch(uGlossy, ivec3(inside, 0), 0);
    total += weight;
  }
  return GlossyRays(share * sum / total, share * (1.0 - 1e-6 / total));
}

Surroundings laidOver(GlossyRays rays, Surroundings otherwise) {
  vec4 light = rays.light + (1.0 - rays.share) * vec4(otherwise.bounced, otherwise.sky);
  return Surroundings(light.rgb, light.a);
}

Surroundings glossyReflection(Surroundings otherwise, float share, float inverseDepth) {
  return laidOver(glossyRays(share, inverseDepth), otherwise);
}
