// Shades a surface that scatters light, for forward and deferred shading alike.
#include "render/debug_views.glsl"
#include "ssao/lookup.glsl"

// `ambient` is skyDiffuse(s.normal).
// `sharpReflection` is what a polished surface's own ray found, before Fresnel has weighed it.
vec3 shade(Surface s, vec3 eye, float inverseDepth, vec3 ambient, vec3 sharpReflection) {
#ifdef SSAO
  float ssao = screenOcclusion(inverseDepth);
#else
  float ssao = 1.0;
#endif
  s.occlusion *= ssao;
  Bsdf bsdf = litBsdf(s);
  Lobes lit = scatteredLight(s, bsdf, ambient);
#ifdef SHARP
  vec3 reflection = sharpReflection;
  lit.specular += bsdf.underLayers * sharpLobes(s.material, -s.toEye, s.normal, bsdf.eta).reflected * reflection;
#else
  lit.specular += blurredReflection(s, bsdf);
#endif

#ifdef DEBUG_VIEW
#ifndef SHARP
  vec3 reflection = prefilteredRadiance(reflect(-s.toEye, s.normal), s.material.roughness);
#endif
  return debugView(s, bsdf, lit, reflection, ssao, eye);
#else
  return emission(s.material) + lit.diffuse + lit.specular;
#endif
}
