// The light that a surface scatters toward the eye, from the sky and from the point lights.
#include "ibl/lookup.glsl"
#include "render/surface.glsl"
#include "shadows/lookup.glsl"

uniform int uLightCount;

// A point light would vanish from a polished surface, so its highlight keeps a least size.
const float kLeastRoughness = 0.063;

Bsdf litBsdf(Surface s) {
  s.material.roughness = max(s.material.roughness, kLeastRoughness);
  return bsdfAt(s.material, s.normal, s.toEye);
}

// `visibility` is 0 in the light's shadow.
void addPointLight(inout Lobes sum, Surface s, Bsdf bsdf, int light, float visibility) {
  vec3 offset = lightPositions[light].xyz - s.position;
  float inverseDistance = inversesqrt(dot(offset, offset) + 1e-8);
  vec3 toLight = offset * inverseDistance;
  vec3 irradiance = lightIntensities[light].rgb *
                    (saturate(dot(s.normal, toLight)) * square(inverseDistance) * visibility);
  Lobes f = evaluateLobes(bsdf, toLight);
  sum.diffuse += f.diffuse * irradiance;
  sum.specular += f.specular * irradiance;
}

// All of it but the reflection of the surroundings. Occlusion dims only the sky: lights have shadows.
// `ambient` is skyDiffuse(s.normal).
Lobes scatteredLight(Surface s, Bsdf bsdf, vec3 ambient) {
  Lobes sum = Lobes(bsdf.albedo.diffuse * ambient * s.occlusion, vec3(0.0));
  // GLSL ES cannot index samplers in a loop, so the lights with shadow maps are written out.
#if SHADOW_COUNT > 0
  addPointLight(sum, s, bsdf, 0, lightVisibility(uShadow0, 0, s.position, s.normal));
#endif
#if SHADOW_COUNT > 1
  addPointLight(sum, s, bsdf, 1, lightVisibility(uShadow1, 1, s.position, s.normal));
#endif
#if SHADOW_COUNT > 2
  addPointLight(sum, s, bsdf, 2, lightVisibility(uShadow2, 2, s.position, s.normal));
#endif
#if SHADOW_COUNT > 3
  addPointLight(sum, s, bsdf, 3, lightVisibility(uShadow3, 3, s.position, s.normal));
#endif
#ifdef UNSHADOWED_LIGHTS
  for (int light = SHADOW_COUNT; light < uLightCount; ++light) addPointLight(sum, s, bsdf, light, 1.0);
#endif
  return sum;
}

// The surroundings, blurred by the surface's roughness.
vec3 blurredReflection(Surface s, Bsdf bsdf) {
  // A rough lobe leans from the mirror direction toward the normal. Lagarde and de Rousiers 2014.
  vec3 direction = mix(reflect(-s.toEye, s.normal), s.normal, square(bsdf.alpha));
  return bsdf.albedo.specular * prefilteredRadiance(direction, s.material.roughness) * s.occlusion;
}
