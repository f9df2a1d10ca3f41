// Shades a surface that scatters light, for forward and deferred shading alike.
#include "glossy/lookup.glsl"
#include "render/debug_views.glsl"
#include "ssao/lookup.glsl"

// `ambient` is skyDiffuse(s.normal). `eye` is there for edits of this file to use.
// `sharpReflection` is what a polished surface's own ray found, before Fresnel has weighed it.
vec3 shade(Surface s, vec3 eye, float inverseDepth, vec3 ambient, vec3 sharpReflection) {
#ifdef SSAO
  float ssao = screenOcclusion(inverseDepth);
#else
  float ssao = 1.0;
#endif
  bool needsProbes = true;
#ifdef GLOSSY
  GlossyRays rays = glossyRays(uGlossyShare * glossyStrength(s.material), inverseDepth);
#if !defined(LAYERED) && !defined(DEBUG_VIEW)
  needsProbes = s.material.metallic < 0.999 || rays.share < 0.999;  // A bare metal is all reflection.
#endif
#endif
  Surroundings around = Surroundings(vec3(0.0), 0.0);
  if (needsProbes) around = surroundingsAt(s.position, s.normal, s.toEye);
#ifdef INDIRECT
  // The probes and SSAO see the same occluders, so they must not both count. SSAO takes those to be
  // black, which is why it counts for less than its full strength.
  float nearby = pow(ssao, 0.75);
  around = Surroundings(around.bounced * nearby, min(around.sky, nearby));
#else
  s.occlusion *= ssao;
#endif
  Bsdf bsdf = litBsdf(s);
  Lobes lit = scatteredLight(s, bsdf, around, ambient);
#ifdef SHARP
  vec3 reflection = sharpReflection;
  lit.specular += bsdf.underLayers * sharpLobes(s.material, -s.toEye, s.normal, bsdf.eta).reflected * reflection;
#else
#ifdef GLOSSY
  around = laidOver(rays, around);
#endif
  lit.specular += blurredReflection(s, bsdf, around);
#endif

#ifdef DEBUG_VIEW
#ifndef SHARP
  vec3 reflection = prefilteredRadiance(reflect(-s.toEye, s.normal), s.material.roughness);
#endif
  s.occlusion *= around.sky;
  return debugView(s, bsdf, lit, reflection, ssao, 1.0 / inverseDepth);
#else
  return emission(s.material) + lit.diffuse + lit.specular;
#endif
}
