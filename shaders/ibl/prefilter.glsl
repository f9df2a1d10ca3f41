// Blurs a cube map by the GGX lobe of one roughness, taking the eye to lie along the normal.
// References: Karis 2013; Colbert and Krivanek, GPU Gems 3, chapter 20, for the choice of mip.
#include "ibl/distant_lights.glsl"
#include "lib/brdf.glsl"

uniform float uAlpha;
uniform int uSamples;
uniform bool uHidesLights;  // The source's alpha then says how much of the sky shows.

vec3 prefilter(samplerCube source, vec3 normal) {
  mat3 worldFromLobe = basisAround(normal);
  float alpha = uAlpha;
  float samples = float(uSamples);
  float texelSolidAngle = 4.0 * kPi / (6.0 * square(float(textureSize(source, 0).x)));

  vec3 sum = vec3(0.0);
  float totalWeight = 0.0;
  for (int i = 0; i < uSamples; ++i) {
    vec3 halfway = sampleGgx(i, uSamples, alpha);
    vec3 toLight = 2.0 * halfway.z * halfway - vec3(0.0, 0.0, 1.0);
    if (toLight.z <= 0.0) break;  // The rest lie below the horizon too.
    // A sample stands for 1 / (count * density) steradians, and reads the mip with texels that big.
    float solidAngle = 4.0 / (samples * distributionGgx(halfway.z, alpha));
    float level = 0.5 * log2(solidAngle / texelSolidAngle);
    sum += toLight.z * textureLod(source, worldFromLobe * toLight, level).rgb;
    totalWeight += toLight.z;
  }

  for (int i = 0; i < uDistantLightCount; ++i) {
    vec3 toLight = uDistantDirections[i].xyz;
    float nDotL = max(dot(normal, toLight), 0.0);
    float density = 0.25 * distributionGgx(sqrt(0.5 + 0.5 * nDotL), alpha);
    float visibility = uHidesLights ? textureLod(source, toLight, 1.0).a : 1.0;
    sum += uDistantIrradiances[i].rgb * (samples * density * nDotL * visibility);
  }
  return sum / totalWeight;
}
