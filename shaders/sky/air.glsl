// How air scatters sunlight. Lengths are in kilometres.
// Coefficients: Bruneton and Neyret, "Precomputed Atmospheric Scattering", 2008.
#include "lib/math.glsl"

uniform vec3 uToSun;

const float kEarthRadius = 6360.0;
// Molecules scatter blue most (Rayleigh). Haze scatters all colours, mostly forward (Mie).
const vec3 kRayleigh = vec3(5.8e-3, 13.5e-3, 33.1e-3);
const float kRayleighHeight = 8.0;
const float kHaze = 7e-3;
const float kHazeHeight = 1.2;
// Ozone only absorbs, and is why twilight is blue. It is taken to be mixed like the molecules.
const vec3 kExtinction = kRayleigh + vec3(1.4e-3, 3.0e-3, 0.15e-3);

// The air between a point and space, as a length at the ground's density: the Chapman function,
// in the approximation of Schueler, GPU Pro 3, 2012.
float airMass(float altitude, float cosZenith, float scaleHeight) {
  float radius = (kEarthRadius + altitude) / scaleHeight;
  float level = sqrt(0.5 * kPi * radius);
  float upward = level / ((level - 1.0) * abs(cosZenith) + 1.0) * exp(-altitude / scaleHeight);
  if (cosZenith >= 0.0) return scaleHeight * upward;
  float lowest = radius * sqrt(1.0 - cosZenith * cosZenith) - kEarthRadius / scaleHeight;
  return scaleHeight * (2.0 * level * exp(min(-lowest, 30.0)) - upward);
}

// The sun's irradiance at an altitude. It is scaled up as the sun sets, as an eye adapts.
vec3 sunlight(float altitude, float cosZenith) {
  float evening = 1.0 - smoothstep(0.0, 0.5, uToSun.y);
  float dusk = 1.0 - smoothstep(-0.15, 0.03, uToSun.y);
  float adapted = 3.6 * exp2(1.2 * evening + 4.0 * dusk);
  return adapted * exp(-kExtinction * airMass(altitude, cosZenith, kRayleighHeight) -
                       1.1 * kHaze * airMass(altitude, cosZenith, kHazeHeight));
}

// Henyey and Greenstein 1941: the share scattered through an angle, leaning forward by g.
float forwardPhase(float cosAngle, float g) {
  float base = 1.0 + g * g - 2.0 * g * cosAngle;
  return (1.0 - g * g) / (4.0 * kPi * base * sqrt(base));
}
