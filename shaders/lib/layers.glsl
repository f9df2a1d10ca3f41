// What glTF's extensions add to the plain material: a coat of varnish, the sheen of cloth, a grain,
// a thin film and a coloured inside. Only materials that have one of them are compiled with LAYERED.
#include "lib/brdf.glsl"

struct Layers {
  vec3 specularColor;
  float specular;
  vec3 absorption;  // For each metre inside.
  float thickness;  // In metres. 0 is a thin wall.
  vec3 sheenColor;
  float sheenRoughness;
  float clearcoat;
  float coatRoughness;
  vec3 coatNormal;
  float anisotropy;
  vec3 grain;  // The direction along which highlights stretch.
  float iridescence;
  float filmIor;
  float filmThickness;  // In nanometres.
};

// ---- Sheen: fibres that stand up from the surface catch grazing light.
// Estevez and Kulla, "Production Friendly Microfacet Sheen BRDF", 2017; Neubelt and Pettineo 2013.

const float kLeastSheenRoughness = 0.25;  // Below this the sheen is a rim thinner than a pixel.

float sheenLobe(float roughness, float nDotL, float nDotV, float nDotH) {
  float exponent = 1.0 / square(max(roughness, kLeastSheenRoughness));
  float distribution = (2.0 + exponent) * pow(max(1.0 - nDotH * nDotH, 1e-6), 0.5 * exponent) / (2.0 * kPi);
  return distribution / (4.0 * (nDotL + nDotV - nDotL * nDotV));
}

// That lobe's integral over all light: a least-squares fit, good to 0.015.
float sheenAlbedo(float roughness, float nDotV) {
  const mat3x4 kFit = mat3x4(-0.8957, -0.3645, -0.6102, 0.9413, 0.5222, -0.6235, 1.0172, -1.8216,
                             -0.0381, 0.0651, -0.2276, 0.1162);
  float x = sqrt(nDotV);
  float y = 1.0 / max(roughness, kLeastSheenRoughness);
  return exp(dot(vec4(1.0, x, nDotV, x * nDotV), kFit * vec3(1.0, y, y * y)));
}

// ---- Iridescence: light off the top and the bottom of a film interferes.
// Belcour and Barla, "A Practical Extension to Microfacet Theory for the Modeling of Varying Iridescence", 2017.

// The share that a film reflects, when it lies on a surface whose own F0 is `f0`.
vec3 thinFilm(Layers layers, vec3 f0, float cosine) {
  float ior = mix(1.0, layers.filmIor, saturate(layers.filmThickness / 10.0));
  float cosInside = sqrt(1.0 - (1.0 - cosine * cosine) / (ior * ior));
  vec3 root = sqrt(min(f0, 0.9999));
  vec3 baseIor = (1.0 + root) / (1.0 - root);
  vec3 step = (baseIor - ior) / (baseIor + ior);
  float top = fresnelSchlick(vec3(square((ior - 1.0) / (ior + 1.0))), cosine).x;
  vec3 bottom = fresnelSchlick(step * step, cosInside);

  // Each colour is a band of wavelengths, which drift out of phase as the detour grows.
  const vec3 kWavelengths = vec3(612.0, 549.0, 455.0);
  const float kBandWidth = 0.045;
  vec3 phase = 4.0 * kPi * ior * layers.filmThickness * cosInside / kWavelengths;
  vec3 coherence = exp(-0.5 * square(kBandWidth) * phase * phase);
  phase += kPi * vec3(lessThan(baseIor, vec3(ior)));  // A wave turns over only where the index rises.

  // Airy's sum over the round trips inside the film, as a mean and its first two harmonics.
  vec3 roundTrip = sqrt(top * bottom);
  vec3 fromBelow = square(1.0 - top) * bottom / (1.0 - top * bottom + 1e-6);
  vec3 swing = 2.0 * (1.0 - top - fromBelow) * roundTrip * coherence;
  vec3 harmonics = cos(phase) - roundTrip * coherence * coherence * coherence * cos(2.0 * phase);
  return clamp(top + fromBelow + swing * harmonics, 0.0, 1.0);
}

// The F0 for which Schlick's formula gives the film's colour at this angle.
vec3 underFilm(Layers layers, vec3 f0, float cosine) {
  float grazing = min(grazingWeight(cosine), 0.99);
  vec3 filmF0 = clamp((thinFilm(layers, f0, cosine) - grazing) / (1.0 - grazing), 0.0, 1.0);
  return mix(f0, filmF0, layers.iridescence);
}
