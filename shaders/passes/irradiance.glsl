// For each normal, the cosine-weighted mean of the sky above it: what a white matt surface shows.
// The smooth sky is convolved into a tiny cube. A second run enlarges that and adds the peaks,
// whose light ends in a crease that needs many more texels.
#include "lib/cube_pass.glsl"
#include "lib/loops.glsl"
#include "lib/math.glsl"
#include "lib/sky_peaks.glsl"

uniform samplerCube uSource;
uniform float uLevel;
out vec4 outColor;

const int kGrid = 16;  // The size of uSource's faces at uLevel.

// Sums over every texel of the source, so nothing is missed and nothing is noisy. Of two opposite
// texels only one is above the surface, so three faces' worth of steps cover all six.
vec3 convolve(vec3 normal) {
  vec4 sum = vec4(0.0);
  for (int i = 0; i < notUnrolled(3 * kGrid * kGrid); ++i) {
    int face = i / (kGrid * kGrid);
    vec2 uv = (vec2(i % kGrid, i / kGrid % kGrid) + 0.5) / float(kGrid);
    vec3 texel = vec3(2.0 * uv - 1.0, 1.0);
    texel = face == 0 ? texel : face == 1 ? texel.yzx : texel.zxy;
    // The cosine has one factor of 1 / length, and the texel's solid angle three more.
    float weight = dot(normal, texel) / square(dot(texel, texel));
    sum += abs(weight) * vec4(textureLod(uSource, weight < 0.0 ? -texel : texel, uLevel).rgb, 1.0);
  }
  return sum.rgb / sum.a;
}

vec3 withPeaks(vec3 normal) {
  vec3 sum = textureLod(uSource, normal, 0.0).rgb;
  for (int i = 0; i < uPeakCount; ++i) {
    sum += uPeakIrradiances[i].rgb * (max(dot(normal, uPeakDirections[i].xyz), 0.0) / kPi);
  }
  return sum;
}

void main() {
#ifdef CONVOLVE
  outColor = vec4(convolve(texelDirection()), 1.0);
#else
  outColor = vec4(withPeaks(texelDirection()), 1.0);
#endif
}
