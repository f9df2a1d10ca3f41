// The share of even light that the specular lobe returns is F0 x + y. This tabulates x and y, by
// N.V across and roughness up. Karis 2013. A second run adds their means over all angles.
#include "lib/brdf.glsl"
#include "lib/loops.glsl"

uniform sampler2D uFirstRun;
uniform bool uIsSecondRun;

const int kSamples = 256;

vec2 integrate(float nDotV, float alpha) {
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
  return sum / float(kSamples);
}

// Even light gives each angle a share of 2 cos.
vec2 meanOfRow(int row) {
  int width = textureSize(uFirstRun, 0).x;
  vec2 sum = vec2(0.0);
  for (int x = 0; x < width; ++x) sum += (float(x) + 0.5) * texelFetch(uFirstRun, ivec2(x, row), 0).xy;
  return 2.0 * sum / float(width * width);
}

vec4 brdfTableEntry(vec2 uv) {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  if (uIsSecondRun) return vec4(texelFetch(uFirstRun, texel, 0).xy, meanOfRow(texel.y));
  return vec4(integrate(uv.x, uv.y * uv.y), 0.0, 0.0);
}
