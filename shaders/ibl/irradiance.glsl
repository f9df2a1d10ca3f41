// For each normal, the cosine-weighted mean of the sky above it: what a white matt surface shows.
// The smooth sky is convolved into a tiny cube. A second run enlarges that and adds the distant lights,
// whose light ends in a crease that needs many more texels.
#include "ibl/distant_lights.glsl"
#include "lib/loops.glsl"
#include "lib/math.glsl"

const int kGrid = 8;  // The size of the source's faces at the level that is read.

// Sums over every texel of the source, so nothing is missed and nothing is noisy. Of two opposite
// texels only one is above the surface, so three faces' worth of steps cover all six.
vec3 cosineWeightedMean(samplerCube source, float level, vec3 normal) {
  vec4 sum = vec4(0.0);
  for (int i = 0; i < notUnrolled(3 * kGrid * kGrid); ++i) {
    int face = i / (kGrid * kGrid);
    vec2 uv = (vec2(i % kGrid, i / kGrid % kGrid) + 0.5) / float(kGrid);
    vec3 texel = vec3(2.0 * uv - 1.0, 1.0);
    texel = face == 0 ? texel : face == 1 ? texel.yzx : texel.zxy;
    // The cosine has one factor of 1 / length, and the texel's solid angle three more.
    float weight = dot(normal, texel) / square(dot(texel, texel));
    sum += abs(weight) * vec4(textureLod(source, weight < 0.0 ? -texel : texel, level).rgb, 1.0);
  }
  return sum.rgb / sum.a;
}

vec3 distantIrradiance(vec3 normal) {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < uDistantLightCount; ++i) {
    sum += uDistantIrradiances[i].rgb * max(dot(normal, uDistantDirections[i].xyz), 0.0);
  }
  return sum;
}
