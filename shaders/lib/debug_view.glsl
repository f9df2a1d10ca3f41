// The `view` setting: one ingredient of the shading in place of the result.
#include "lib/shading.glsl"

#ifdef DEBUG_VIEW
uniform int uView;  // A DebugView: the order is that of render_settings.def.
uniform vec3 uViewEye;
uniform float uViewScale;  // Metres that fill the range from black to white.

const int kPositionView = 1, kNormalView = 2, kAlbedoView = 3, kMetallicView = 4, kRoughnessView = 5,
          kOcclusionView = 6, kDepthView = 7, kSsaoRawView = 8, kSsaoBlurredView = 9,
          kShadowView = 10, kDiffuseView = 11, kSpecularView = 12, kReflectionView = 13,
          kDistributionView = 14, kFresnelView = 15, kGeometryView = 16;

vec3 debugView(Surface s, Shading shading, float ssao) {
  if (uView == kPositionView) return 0.5 + s.position / uViewScale;
  if (uView == kNormalView) return 0.5 + 0.5 * s.normal;
  if (uView == kAlbedoView) return s.color;
  if (uView == kMetallicView) return vec3(s.metallic);
  if (uView == kRoughnessView) return vec3(s.roughness);
  if (uView == kOcclusionView) return vec3(s.occlusion);
  if (uView == kDepthView) return vec3(1.0 - distance(s.position, uViewEye) / (1.5 * uViewScale));
  if (uView == kSsaoRawView || uView == kSsaoBlurredView) return vec3(ssao);
  if (uView == kDiffuseView) return shading.diffuse;
  if (uView == kSpecularView) return shading.specular;
#ifndef PHONG
  if (uView == kReflectionView) return skySpecular(reflect(-s.toEye, s.normal), s.roughness);

  // The rest are for the first light or, without one, for a light at the eye.
  Incoming light = incoming(s, lights[0]);
  if (uView == kShadowView) {
#ifdef SHADOW_0
    return vec3(step(1e-3, light.nDotL) *
                lightVisibility(uShadow0, light.fromLight, s.normal));
#else
    return vec3(1.0);
#endif
  }
  vec3 toLight = lightCount > 0 ? light.toLight : s.toEye;
  vec3 halfway = normalize(toLight + s.toEye);
  float nDotL = saturate(dot(s.normal, toLight));
  Response r = pbrResponse(s);
  if (uView == kDistributionView) return vec3(distributionGgx(saturate(dot(s.normal, halfway)), r.alpha));
  // For a light in the mirror direction, so that the rise toward the rim shows.
  if (uView == kFresnelView) return fresnelSchlick(r.f0, r.nDotV);
  if (uView == kGeometryView) return vec3(4.0 * nDotL * r.nDotV * visibilitySmith(nDotL, r.nDotV, r.alpha));
#endif
  return vec3(0.0);
}
#endif

// What a lit surface shows: normally, all the light that leaves it.
vec3 shown(Surface s, Shading shading, float ssao) {
#ifdef DEBUG_VIEW
  return max(debugView(s, shading, ssao), 0.0);
#else
  return totalRadiance(s, shading);
#endif
}
