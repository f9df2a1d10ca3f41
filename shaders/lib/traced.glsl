// The ray tracer's picture, for reflectors to show or to be measured against.
#include "lib/output.glsl"

uniform sampler2D uTraced;
uniform sampler2D uTracedCoarse;
uniform vec2 uCoarseScale;  // From pixels to the coarse picture's uv.

vec3 tracedRadiance(ivec2 pixel) {
  vec4 fine = texelFetch(uTraced, clamp(pixel, ivec2(0), textureSize(uTraced, 0) - 1), 0);
  // Alpha is 0 until a slice has reached the pixel.
  return fine.a > 0.0 ? fine.rgb
                      : textureLod(uTracedCoarse, (vec2(pixel) + 0.5) * uCoarseScale, 0.0).rgb;
}

// A pixel is wrong when a channel lies more than this outside the range of the true picture's
// 3x3 neighbourhood, which forgives an edge that is off by one pixel.
const float kTolerance = 0.05;

// The colour is a heat map; alpha is 0.25 for a wrong pixel and 0.5 for a right one, for counting.
vec4 errorAgainstTraced(vec3 radiance) {
  vec3 low = vec3(1.0);
  vec3 high = vec3(0.0);
  for (int i = 0; i < 9; ++i) {
    ivec2 pixel = ivec2(gl_FragCoord.xy) + ivec2(i % 3, i / 3) - 1;
    vec3 truth = min(toneMap(exposure * tracedRadiance(pixel)), 1.0);
    low = min(low, truth);
    high = max(high, truth);
  }
  vec3 seen = min(toneMap(exposure * radiance), 1.0);
  float error = maxOf(max(low - seen, seen - high));
  if (error <= kTolerance) {
    return vec4(encodeForScreen(vec3(0.01, 0.015, 0.04) + 0.1 * seen.g), 0.5);
  }
  vec3 heat = mix(vec3(0.75, 0.02, 0.08), vec3(1.0, 0.85, 0.15), smoothstep(kTolerance, 0.7, error));
  return vec4(encodeForScreen(heat), 0.25);
}

// How a surface that shows its surroundings ends its shader.
vec4 finishReflector(vec3 radiance) {
#ifdef SHOW_TRACED
  radiance = tracedRadiance(ivec2(gl_FragCoord.xy));
#endif
#ifdef ERROR_MAP
  return errorAgainstTraced(radiance);
#else
  return encodeOutput(radiance);
#endif
}
