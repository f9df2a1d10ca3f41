// The `view` setting: one ingredient of the shading in place of the result. The constants such as
// kViewNormal come from the settings table.
#include "render/lighting.glsl"

uniform int uView;
uniform vec3 uViewOrigin;  // Where the world's origin lies.
uniform float uViewScale;  // The metres that fill the range from black to white.

// `reflection` is the light that arrives from the mirror direction.
vec3 debugView(Surface s, Bsdf bsdf, Lobes lit, vec3 reflection, float ssao, float depth) {
  Material m = s.material;
  if (uView == kViewPosition) return 0.5 + (s.position - uViewOrigin) / uViewScale;
  if (uView == kViewNormal) return 0.5 + 0.5 * s.normal;
  if (uView == kViewAlbedo) return m.color;
  if (uView == kViewMetallic) return vec3(m.metallic);
  if (uView == kViewRoughness) return vec3(m.roughness);
  if (uView == kViewOcclusion) return vec3(s.occlusion);
  if (uView == kViewDepth) return vec3(1.0 - depth / (1.5 * uViewScale));
  if (uView == kViewSsaoRaw || uView == kViewSsaoBlurred) return vec3(ssao);
  if (uView == kViewDiffuse) return lit.diffuse;
  if (uView == kViewSpecular) return lit.specular;
  if (uView == kViewReflection) return reflection;
  // This is for a light in the mirror direction, so that the rise toward the rim shows.
  if (uView == kViewFresnel) return fresnel(bsdf.opaque, bsdf.nDotV);

  // The rest are for the first light or, without one, for a light at the eye.
  vec3 toLight = uLightCount > 0 ? lightAt(0, s.position).toLight : s.toEye;
  float nDotL = saturate(dot(s.normal, toLight));
  float nDotH = saturate(dot(s.normal, normalize(toLight + s.toEye)));
  if (uView == kViewDistribution) return vec3(distributionGgx(nDotH, bsdf.alpha));
  if (uView == kViewGeometry) return vec3(4.0 * nDotL * bsdf.nDotV * visibilitySmith(nDotL, bsdf.nDotV, bsdf.alpha));
#if SHADOW_COUNT > 0
  return vec3(step(1e-3, nDotL) * lightVisibility(uShadow0, 0, s.position, s.normal));
#elif DIRECTIONAL_SHADOW_COUNT > 0
  return vec3(step(1e-3, nDotL) * directionalVisibility(0, s.position, s.normal));
#elif defined(SUN)
  return vec3(step(1e-3, dot(s.normal, uSun.xyz)) * sunVisibility(s.position, s.normal));
#else
  return vec3(1.0);
#endif
}
