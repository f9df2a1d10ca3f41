// Image-based lighting: the surroundings, blurred in advance by each kind of surface.
// Reference: Karis, "Real Shading in Unreal Engine 4", 2013.
#include "render/constants.glsl"

uniform samplerCube uIrradiance;
uniform mat3 uIrradianceFromWorld;
uniform float uIrradianceScale;

uniform samplerCube uPrefiltered;  // Of the sky or, for a rough reflector, of its probe.
uniform mat3 uPrefilteredFromWorld;
uniform float uPrefilteredScale;

// The radiance of a white matt surface under the sky: irradiance over pi.
vec3 skyDiffuse(vec3 normal) {
  return uIrradianceScale * textureLod(uIrradiance, uIrradianceFromWorld * normal, 0.0).rgb;
}

// The curve spends more levels on low roughness, where the picture changes fastest.
float prefilteredLevel(float roughness) {
  return float(kPrefilteredLevels - 1) * roughness * (2.0 - roughness);
}

// The light that arrives within a rough surface's lobe.
vec3 prefilteredRadiance(vec3 direction, float roughness) {
  float level = prefilteredLevel(roughness);
  return uPrefilteredScale * textureLod(uPrefiltered, uPrefilteredFromWorld * direction, level).rgb;
}
