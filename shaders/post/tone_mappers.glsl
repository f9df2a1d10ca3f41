// From radiance, which has no upper limit, to the screen's 0 to 1, and on to its encoding.
#include "lib/math.glsl"

// Keeps colours as they are until they near white, then rolls them off. Khronos PBR Neutral, 2024.
vec3 toneMapNeutral(vec3 color) {
  const float kKnee = 0.76;
  const float kHeadroom = 1.0 - kKnee;
  // Takes away the 4% that every surface reflects, so that a lit colour shows as it was chosen.
  float darkest = min(minOf(color), 0.08);
  color -= darkest - 6.25 * darkest * darkest;
  float peak = max(maxOf(color), kKnee);
  float newPeak = 1.0 - kHeadroom * kHeadroom / (peak + kHeadroom - kKnee);
  float saturation = 1.0 / (1.0 + 0.15 * (peak - newPeak));
  return color * (saturation * newPeak / peak) + (1.0 - saturation) * newPeak;
}

// The film industry's contrasty curve, in Stephen Hill's fit.
vec3 toneMapAces(vec3 color) {
  const mat3 kWorkingFromRec709 =
      mat3(0.59719, 0.07600, 0.02840, 0.35458, 0.90834, 0.13383, 0.04823, 0.01566, 0.83777);
  const mat3 kRec709FromWorking =
      mat3(1.60475, -0.10208, -0.00327, -0.53108, 1.10813, -0.07276, -0.07367, -0.00605, 1.07602);
  vec3 x = kWorkingFromRec709 * color / 0.6;  // The fit alone is darker than the other curves.
  x = (x * (x + 0.0245786) - 0.000090537) / (x * (0.983729 * x + 0.432951) + 0.238081);
  return clamp(kRec709FromWorking * x, 0.0, 1.0);
}

// An S-curve over 16.5 stops of slightly greyed colour, so that bright colours fade to white.
// Troy Sobotka's AgX, in Benjamin Wrensch's polynomial fit.
vec3 toneMapAgx(vec3 color) {
  const mat3 kInset = mat3(0.842479, 0.042328, 0.042376, 0.078434, 0.878469, 0.078434,
                           0.079224, 0.079166, 0.879143);
  const mat3 kOutset = mat3(1.196879, -0.052897, -0.052972, -0.098021, 1.151903, -0.098043,
                            -0.099030, -0.098961, 1.151074);
  vec3 x = clamp((log2(max(kInset * color, 1e-6)) + 12.47393) / 16.5, 0.0, 1.0);
  x = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
  return pow(clamp(kOutset * x, 0.0, 1.0), vec3(2.2));
}

// TONE_MAPPER is a constant, so the compiler keeps just one of these.
vec3 toneMap(vec3 color) {
  if (TONE_MAPPER == kTonemapNeutral) return toneMapNeutral(color);
  if (TONE_MAPPER == kTonemapExposure) return 1.0 - exp(-color);
  if (TONE_MAPPER == kTonemapReinhard) return color / (1.0 + color);
  if (TONE_MAPPER == kTonemapAces) return toneMapAces(color);
  if (TONE_MAPPER == kTonemapAgx) return toneMapAgx(color);
  return color;
}

// Eight bits are too few for linear light, so screens take a curve that favours the darks.
vec3 srgbFromLinear(vec3 color) {
  return mix(1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, 12.92 * color,
             lessThan(color, vec3(0.0031308)));
}

vec3 encodeForScreen(vec3 color) {
  if (ENCODING == kEncodingSrgb) return srgbFromLinear(color);
  if (ENCODING == kEncodingGamma) return pow(color, vec3(1.0 / 2.2));
  return color;
}
