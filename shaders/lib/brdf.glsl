// The Cook-Torrance microfacet model: f = D F G / (4 N.L N.V).
// `alpha` is the square of the roughness that artists set.
#include "lib/math.glsl"

// D: how densely microfacets face along the half vector. Walter et al. 2007, equation 33.
float distributionGgx(float nDotH, float alpha) {
  float alpha2 = alpha * alpha;
  return alpha2 / (kPi * square(1.0 - nDotH * nDotH + nDotH * nDotH * alpha2));
}

// G / (4 N.L N.V), where G is the share of microfacets that both light and eye can see.
// Heitz 2014, the height-correlated Smith form.
float visibilitySmith(float nDotL, float nDotV, float alpha) {
  float alpha2 = alpha * alpha;
  return 0.5 / (nDotL * sqrt(alpha2 + nDotV * nDotV * (1.0 - alpha2)) +
                nDotV * sqrt(alpha2 + nDotL * nDotL * (1.0 - alpha2)));
}

// F: every surface turns into a mirror at a grazing angle. Schlick 1994.
float grazingWeight(float vDotH) { return square(square(1.0 - vDotH)) * (1.0 - vDotH); }
vec3 fresnelSchlick(vec3 f0, float vDotH) { return f0 + (1.0 - f0) * grazingWeight(vDotH); }

// Head on, paint, plastic and stone all reflect about 4%: an index of refraction of 1.5.
const float kDielectricF0 = 0.04;

// The i-th of `count` half vectors about +Z, spread evenly with density D N.H.
vec3 sampleGgx(int i, int count, float alpha) {
  float share = (float(i) + 0.5) / float(count);
  float turn = 2.0 * kPi * fract(float(i) * 0.618034);  // The golden ratio leaves no pattern.
  float sin2 = alpha * alpha * share / (1.0 - share + alpha * alpha * share);
  return vec3(sqrt(sin2) * vec2(cos(turn), sin(turn)), sqrt(1.0 - sin2));
}
