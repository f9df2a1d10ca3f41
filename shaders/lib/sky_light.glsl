// Image-based lighting: the sky, blurred in advance by each kind of surface.
// Reference: Karis, "Real Shading in Unreal Engine 4", 2013.
#include "lib/sky.glsl"

uniform samplerCube uIrradiance;
uniform samplerCube uPrefiltered;
uniform samplerCube uFilteredProbe;

// The radiance of a white matt surface: irradiance over pi.
vec3 skyDiffuse(vec3 normal) {
  return skyScale * textureLod(uIrradiance, skyFromWorld(normal), 0.0).rgb;
}

// The curve spends more levels on low roughness, where the picture changes fastest.
float prefilteredLevel(float roughness) {
  return float(kPrefilteredLevels - 1) * roughness * (2.0 - roughness);
}

// The light that arrives within a rough surface's lobe.
vec3 skySpecular(vec3 reflected, float roughness) {
#ifdef FILTERED_PROBE
  return textureLod(uFilteredProbe, reflected, prefilteredLevel(roughness)).rgb;
#else
  return skyScale * textureLod(uPrefiltered, skyFromWorld(reflected), prefilteredLevel(roughness)).rgb;
#endif
}
