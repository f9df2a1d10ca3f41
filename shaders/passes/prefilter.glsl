// Blurs a cube map by the GGX lobe of one roughness, taking the eye to lie along the normal.
// References: Karis 2013; Colbert and Krivanek, GPU Gems 3, chapter 20, for the choice of mip.
#include "lib/brdf.glsl"
#include "lib/cube_pass.glsl"
#include "lib/sky_peaks.glsl"

uniform samplerCube uSource;  // Without the peaks. Alpha is how much of the sky shows.
uniform float uAlpha;
uniform int uSamples;
out vec4 outColor;

void main() {
  vec3 normal = texelDirection();
  mat3 worldFromLobe = basisAround(normal);
  float alpha = uAlpha;
  float samples = float(uSamples);
  float texelSolidAngle = 4.0 * kPi / (6.0 * square(float(textureSize(uSource, 0).x)));

  vec3 sum = vec3(0.0);
  float totalWeight = 0.0;
  for (int i = 0; i < uSamples; ++i) {
    vec3 halfway = sampleGgx(i, uSamples, alpha);
    vec3 toLight = 2.0 * halfway.z * halfway - vec3(0.0, 0.0, 1.0);
    if (toLight.z <= 0.0) break;  // The rest lie below the horizon too.
    // A sample stands for 1 / (count * density) steradians, and reads the mip with texels that big.
    float solidAngle = 4.0 / (samples * distributionGgx(halfway.z, alpha));
    float level = 0.5 * log2(solidAngle / texelSolidAngle);
    sum += toLight.z * textureLod(uSource, worldFromLobe * toLight, level).rgb;
    totalWeight += toLight.z;
  }

  for (int i = 0; i < uPeakCount; ++i) {
    vec3 toPeak = uPeakDirections[i].xyz;
    float nDotL = max(dot(normal, toPeak), 0.0);
    float density = 0.25 * distributionGgx(sqrt(0.5 + 0.5 * nDotL), alpha);
    float shows = 1.0;
#ifdef OCCLUDED_PEAKS
    shows = textureLod(uSource, toPeak, 1.0).a;
#endif
    sum += uPeakIrradiances[i].rgb * (samples * density * nDotL * shows);
  }
  outColor = vec4(min(sum / totalWeight, kMaxHalf), 1.0);
}
