// How radiance is written to the target that is being drawn.
#include "post/tone_mappers.glsl"

// Radiance in four bytes: a colour, and in alpha the power of two that scales it. Multisampling
// then costs half of what half floats would, and it blends stops rather than light, so an edge
// against a lamp stays smooth.
const float kPackedStops = 255.0 / 12.0;
const float kDarkestStop = -5.0;

vec4 packRadiance(vec3 radiance) {
  float stops = log2(max(maxOf(radiance), exp2(kDarkestStop))) - kDarkestStop;
  float scale = ceil(stops * 12.0) / 255.0;
  return vec4(sqrt(radiance * exp2(-kDarkestStop - scale * kPackedStops)), scale);
}

vec3 unpackRadiance(vec4 texel) {
  return texel.rgb * texel.rgb * exp2(kDarkestStop + texel.a * kPackedStops);
}

uniform bool uPackedInput;

vec3 readRadiance(sampler2D image, ivec2 pixel) {
  vec4 texel = texelFetch(image, pixel, 0);
  return uPackedInput ? unpackRadiance(texel) : texel.rgb;
}

uniform float uExposure;
uniform bool uPackedOutput;
uniform float uOutputAlpha;

vec4 encodeOutput(vec3 radiance) {
  // One infinite or negative pixel would turn into a black square in the bloom.
  radiance = clamp(radiance, 0.0, kMaxHalf);
#ifdef TONE_MAPS
  // With no bloom to add, the picture is finished here and needs no pass of its own.
  return vec4(encodeForScreen(clamp(toneMap(uExposure * radiance), 0.0, kMaxHalf)), 1.0);
#else
  return uPackedOutput ? packRadiance(radiance) : vec4(radiance, uOutputAlpha);
#endif
}
