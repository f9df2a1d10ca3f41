// The cloudless sky, as a small table: sunlight scattered toward the eye, summed along each ray.
// Across runs the angle from the sun's bearing, and up the square root of the ray's height.
#include "sky/air.glsl"
#include "lib/loops.glsl"

in vec2 vUv;
out vec4 outColor;

const int kSteps = 32;

void main() {
  float height = vUv.y * vUv.y;
  vec3 direction = vec3(sqrt(1.0 - height * height) * vec2(cos(kPi * vUv.x), sin(kPi * vUv.x)), height).xzy;
  vec3 toSun = vec3(length(uToSun.xz), uToSun.y, 0.0);
  float cosAngle = dot(direction, toSun);
  float rayleighPhase = 3.0 / (16.0 * kPi) * (1.0 + cosAngle * cosAngle);

  const float kEye = kEarthRadius + 0.3;
  const float kTop = kEarthRadius + 70.0;
  float span = sqrt(square(kEye * height) + (kTop - kEye) * (kTop + kEye)) - kEye * height;
  vec3 radiance = vec3(0.0);
  vec3 clarity = vec3(1.0);
  for (int i = 0; i < notUnrolled(kSteps); ++i) {
    // Steps lengthen as the air thins.
    float share = (float(i) + 0.5) / float(kSteps);
    float stride = 2.0 * share * span / float(kSteps);
    vec3 position = vec3(0.0, kEye, 0.0) + share * share * span * direction;
    float altitude = length(position) - kEarthRadius;
    float cosZenith = dot(normalize(position), toSun);
    float molecules = exp(-altitude / kRayleighHeight);
    float haze = kHaze * exp(-altitude / kHazeHeight);

    vec3 scattered = sunlight(altitude, cosZenith) *
                     (kRayleigh * molecules * rayleighPhase + haze * forwardPhase(cosAngle, 0.76));
    // Light that has been scattered before comes from the whole sky, lit from higher up.
    scattered += sunlight(altitude + 20.0, cosZenith + 0.02) * vec3(0.03, 0.04, 0.06) *
                 smoothstep(-0.35, 0.35, cosZenith) * (kRayleigh * molecules + haze);
    vec3 extinction = kExtinction * molecules + 1.1 * haze;
    vec3 passed = exp(-extinction * stride);
    radiance += clarity * scattered * (1.0 - passed) / max(extinction, 1e-7);
    clarity *= passed;
  }
  vec3 nightGlow = mix(vec3(0.030, 0.040, 0.070), vec3(0.004, 0.008, 0.024), sqrt(vUv.y));
  outColor = vec4(2.2 * radiance + nightGlow, 1.0);
}
