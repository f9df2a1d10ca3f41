// Reads the half-resolution SSAO at a full-resolution pixel, without bleeding across edges.

uniform sampler2D uOcclusion;  // r: occlusion. g: 1 / depth of the surface it belongs to.
uniform vec2 uPixelSize;
uniform bool uHasOcclusion;

float screenOcclusion(float inverseDepth) {
  if (!uHasOcclusion) return 1.0;
  vec2 uv = gl_FragCoord.xy * uPixelSize;
  vec2 texel = textureLod(uOcclusion, uv, 0.0).rg;
  // Across a plane 1 / depth is linear, so the blend matches unless it spans a silhouette.
  if (abs(texel.g - inverseDepth) > 0.004 * inverseDepth) {
    // Then the neighbour at the most similar depth stands in.
    vec2 a = textureLod(uOcclusion, uv + vec2(2.0, 2.0) * uPixelSize, 0.0).rg;
    vec2 b = textureLod(uOcclusion, uv - vec2(2.0, 2.0) * uPixelSize, 0.0).rg;
    vec2 c = textureLod(uOcclusion, uv + vec2(2.0, -2.0) * uPixelSize, 0.0).rg;
    vec2 d = textureLod(uOcclusion, uv - vec2(2.0, -2.0) * uPixelSize, 0.0).rg;
    a = abs(a.g - inverseDepth) < abs(b.g - inverseDepth) ? a : b;
    c = abs(c.g - inverseDepth) < abs(d.g - inverseDepth) ? c : d;
    a = abs(a.g - inverseDepth) < abs(c.g - inverseDepth) ? a : c;
    texel = abs(a.g - inverseDepth) < abs(texel.g - inverseDepth) ? a : texel;
  }
  return texel.r;
}
