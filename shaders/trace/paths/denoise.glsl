// Turns the path tracer's estimate into a picture. The light is taken off each surface's colour, blurred in
// steps that double in width, and put back. A neighbour counts only if it lies on the same surface and its
// light differs by no more than the noise explains, so as the noise fades the blur does too.
// Reference: Schied et al., "Spatiotemporal Variance-Guided Filtering", 2017.
#include "trace/paths/estimate.glsl"

// In the order of Denoiser::Stage.
const int kCopy = 0, kSeparate = 1, kBlur = 2, kBlurAndJoin = 3;

uniform int uStage;
uniform float uSamples;
uniform int uStep;
uniform sampler2D uLight;  // The last stage's, with the standard deviation of its noise in alpha.

out vec4 outColor;

vec3 surfaceColor(Guides guides) { return guides.albedo + 0.01 * maxOf(guides.albedo) + 1e-4; }

vec4 separate(ivec2 pixel) {
  vec4 means = meansAt(pixel);
  vec3 color = surfaceColor(guidesAt(pixel));
  float brightness = meanOf(means.rgb);
  // A few samples can agree by chance, so at first the noise is taken to be as large as the light.
  float variance = (max(means.a - square(brightness), 0.0) + 4.0 * square(brightness) / uSamples) / uSamples;
  return vec4(means.rgb / color, sqrt(variance) / meanOf(color));
}

vec4 blur(ivec2 pixel) {
  ivec2 last = textureSize(uLight, 0) - 1;
  Guides here = guidesAt(pixel);
  vec4 center = texelFetch(uLight, pixel, 0);
  vec3 sum = vec3(0.0);
  float variance = 0.0;
  float total = 0.0;
  for (int i = 0; i < 9; ++i) {
    ivec2 offset = ivec2(i % 3, i / 3) - 1;
    ivec2 other = clamp(pixel + uStep * offset, ivec2(0), last);
    Guides there = guidesAt(other);
    vec4 light = texelFetch(uLight, other, 0);
    vec3 turn = there.normal - here.normal;
    vec3 change = light.rgb - center.rgb;
    // A surface may slant away by several times the width that it takes up on the screen.
    float slack = (here.distance + there.distance) * 4.0 * float(uStep) / float(last.y + 1) + 1e-12;
    float noise = square(center.a) + square(light.a) + 1e-12;
    float unlikeness = 16.0 * dot(turn, turn) + square((there.distance - here.distance) / slack) + meanOf(change * change) / (2.0 * noise);
    float weight = exp2(-float(abs(offset.x) + abs(offset.y)) - unlikeness);
    sum += weight * light.rgb;
    variance += square(weight * light.a);
    total += weight;
  }
  return vec4(sum, sqrt(variance)) / total;
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 result;
  if (uStage == kCopy) result = vec4(meansAt(pixel).rgb, 1.0);
  else if (uStage == kSeparate) result = separate(pixel);
  else result = blur(pixel);
  if (uStage == kBlurAndJoin) result = vec4(result.rgb * surfaceColor(guidesAt(pixel)), 1.0);
  outColor = clamp(result, 0.0, kMaxHalf);
}
