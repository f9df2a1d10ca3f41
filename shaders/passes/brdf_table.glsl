// The share of even light that the specular lobe returns is F0 x + y. This tabulates x and y, by
// N.V across and roughness up. Karis 2013.
#include "lib/brdf.glsl"
#include "lib/loops.glsl"

in vec2 vUv;
out vec2 outTable;

const int kSamples = 256;

void main() {
  float nDotV = vUv.x;
  float alpha = vUv.y * vUv.y;
  vec3 toEye = vec3(sqrt(1.0 - nDotV * nDotV), 0.0, nDotV);
  vec2 sum = vec2(0.0);
  for (int i = 0; i < notUnrolled(kSamples); ++i) {
    vec3 halfway = sampleGgx(i, kSamples, alpha);
    float vDotH = saturate(dot(toEye, halfway));
    float nDotL = saturate(2.0 * vDotH * halfway.z - nDotV);
    // The BRDF without F, times N.L, over the sample's density. D cancels.
    float weight = 4.0 * visibilitySmith(nDotL, nDotV, alpha) * nDotL * vDotH / halfway.z;
    float grazing = grazingWeight(vDotH);
    sum += weight * vec2(1.0 - grazing, grazing);
  }
  outTable = sum / float(kSamples);
}
