// Shows where a picture differs from a tracer's.
#include "render/output.glsl"
#include "trace/lookup.glsl"

uniform sampler2D uScene;  // Radiance, with an alpha above 1 on the pixels to be judged.
uniform bool uJudgesAll;   // By the path tracer, and then as the eye sees it: encoded for the screen.
out vec4 outColor;

// A pixel is wrong when a channel lies more than this outside the range of the true picture's
// 3x3 neighbourhood, which forgives an edge that is off by one pixel.
const float kTolerance = 0.05;

vec3 asShown(vec3 radiance) {
  vec3 shown = clamp(toneMap(uExposure * radiance), 0.0, 1.0);
  return uJudgesAll ? pow(shown, vec3(1.0 / 2.2)) : shown;
}

// The colour is a heat map. For counting, alpha is 0.25 on a wrong pixel and 0.5 on a right one.
vec4 judge(ivec2 pixel, vec3 seen) {
  vec3 low = vec3(1.0);
  vec3 high = vec3(0.0);
  for (int i = 0; i < 9; ++i) {
    vec3 truth = asShown(tracedRadiance(pixel + ivec2(i % 3, i / 3) - 1));
    low = min(low, truth);
    high = max(high, truth);
  }
  float error = maxOf(max(low - seen, seen - high));
  if (error <= kTolerance) return vec4(encodeForScreen(vec3(0.01, 0.015, 0.04) + 0.1 * seen.g), 0.5);
  vec3 heat = mix(vec3(0.75, 0.02, 0.08), vec3(1.0, 0.85, 0.15), smoothstep(kTolerance, 0.7, error));
  return vec4(encodeForScreen(heat), 0.25);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 drawn = texelFetch(uScene, pixel, 0);
  outColor = uJudgesAll || drawn.a > 1.0 ? judge(pixel, asShown(drawn.rgb)) : encodeOutput(drawn.rgb);
}
