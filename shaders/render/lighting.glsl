// The light that a surface scatters toward the eye, from the sky and from the lights.
#include "ibl/lookup.glsl"
#include "light_probes/lookup.glsl"
#include "render/surface.glsl"
#include "shadows/directional.glsl"
#include "shadows/lookup.glsl"

// A point light would vanish from a polished surface, so its highlight keeps a least size.
const float kLeastRoughness = 0.063;

Bsdf litBsdf(Surface s) {
  s.material.roughness = max(s.material.roughness, kLeastRoughness);
  return bsdfAt(s.material, s.normal, s.toEye);
}

// `visibility` is 0 in the light's shadow.
void addArriving(inout Lobes sum, Surface s, Bsdf bsdf, ArrivingLight arriving, float visibility) {
  float cosine = dot(s.normal, arriving.toLight);
  vec3 irradiance = arriving.irradiance * (saturate(cosine) * visibility);
  Lobes f = evaluateLobes(bsdf, arriving.toLight);
  sum.diffuse += f.diffuse * irradiance;
  sum.specular += f.specular * irradiance;
#ifdef TRANSMITS
  if (cosine > 0.0) {
    float share = bsdf.underLayers * glassShare(s.material) * visibility;
    sum.specular += share * throughFacet(bsdf, arriving.toLight, false).rgb * arriving.irradiance;
  }
#endif
}

void addLight(inout Lobes sum, Surface s, Bsdf bsdf, int light, float visibility) {
  addArriving(sum, s, bsdf, lightAt(light, s.position), visibility);
}

#ifdef SUN
uniform vec3 uSunIrradiance;

// The sun has been taken out of the blurred maps, but a sharp reflection still shows it in the sky itself.
// Phong's reflection is always sharp.
void addSun(inout Lobes sum, Surface s, Bsdf bsdf) {
  Lobes sunlit = Lobes(vec3(0.0), vec3(0.0));
  addArriving(sunlit, s, bsdf, ArrivingLight(uSun.xyz, kFar, uSunIrradiance), sunVisibility(s.position, s.normal));
  sum.diffuse += sunlit.diffuse;
#ifndef SHARP
  sum.specular += sunlit.specular * (s.material.model == kPhong ? 0.0 : saturate(prefilteredLevel(s.material.roughness)));
#endif
}
#endif

// All of it but the reflection of the surroundings. Occlusion spares the lights, which have shadows.
// `fromSky` is skyDiffuse(s.normal).
Lobes scatteredLight(Surface s, Bsdf bsdf, Surroundings around, vec3 fromSky) {
  vec3 ambient = within(around, fromSky);
  Lobes sum = Lobes(bsdf.albedo.diffuse * ambient * s.occlusion, vec3(0.0));
  // The sky's ground is in no shadow map, so it needs no lift, and shadows reach the foot of what casts them.
  vec3 lift = s.material.model == kGround ? vec3(0.0) : s.normal;
  // GLSL ES cannot index samplers in a loop, so the lights with shadow maps are written out.
#if SHADOW_COUNT > 0
  addLight(sum, s, bsdf, 0, lightVisibility(uShadow0, 0, s.position, lift));
#endif
#if SHADOW_COUNT > 1
  addLight(sum, s, bsdf, 1, lightVisibility(uShadow1, 1, s.position, lift));
#endif
#if SHADOW_COUNT > 2
  addLight(sum, s, bsdf, 2, lightVisibility(uShadow2, 2, s.position, lift));
#endif
#if SHADOW_COUNT > 3
  addLight(sum, s, bsdf, 3, lightVisibility(uShadow3, 3, s.position, lift));
#endif
#if DIRECTIONAL_SHADOW_COUNT > 0
  for (int i = 0; i < DIRECTIONAL_SHADOW_COUNT; ++i) {
    addLight(sum, s, bsdf, SHADOW_COUNT + i, directionalVisibility(i, s.position, lift));
  }
#endif
#ifdef SUN
  addSun(sum, s, bsdf);
#endif
#ifdef UNSHADOWED_LIGHTS
  for (int light = SHADOW_COUNT + DIRECTIONAL_SHADOW_COUNT; light < uLightCount; ++light) addLight(sum, s, bsdf, light, 1.0);
#endif
#ifdef LAYERED
  // The coat and the sheen reflect the sky whatever the surface under them does.
  Layers layers = s.material.layers;
  vec3 offCoat = within(around, prefilteredRadiance(reflect(-s.toEye, layers.coatNormal), layers.coatRoughness));
  sum.specular += (bsdf.coatAlbedo * offCoat + bsdf.sheenAlbedo * ambient) * s.occlusion;
#endif
  return sum;
}

// The surroundings, blurred by the surface's roughness.
vec3 blurredReflection(Surface s, Bsdf bsdf, Surroundings around) {
  vec3 normal = s.normal;
#ifdef LAYERED
  // A grain reflects as a bundle of fine cylinders would, so the normal is bent toward theirs. McAuley 2015.
  vec3 axis = bsdf.facets.worldFromTangent[1];
  vec3 ofCylinder = normalize(s.toEye - dot(s.toEye, axis) * axis + 1e-6 * normal);
  normal = normalize(mix(ofCylinder, normal, square(square(1.0 - s.material.layers.anisotropy * (1.0 - s.material.roughness)))));
#endif
  // A rough lobe leans from the mirror direction toward the normal. Lagarde and de Rousiers 2014.
  vec3 direction = mix(reflect(-s.toEye, normal), normal, square(bsdf.alpha));
  return (bsdf.albedo.specular + bsdf.glassAlbedo) * within(around, prefilteredRadiance(direction, s.material.roughness)) * s.occlusion;
}
