// Turns a panorama into a cube map: each texel of each face looks its own direction up.
#include "lib/cube_pass.glsl"
#include "lib/directions.glsl"

uniform sampler2D uPanorama;
uniform bool uEnlarges;
out vec4 outColor;

// The level is given, because a GPU left to choose sees u jump from 1 to 0 and draws a seam.
vec3 bilinear(vec2 uv) { return textureLod(uPanorama, uv, 0.0).rgb; }

// A cubic B-spline in four bilinear reads. It enlarges without blocks, and has no negative lobes
// to ring around the sun. Sigg and Hadwiger, GPU Gems 2, chapter 20.
vec3 bicubic(vec2 uv) {
  vec2 size = vec2(textureSize(uPanorama, 0));
  vec2 position = uv * size - 0.5;
  vec2 t = fract(position);
  vec2 s = 1.0 - t;
  vec2 inner0 = 2.0 / 3.0 - t * t * (1.0 - 0.5 * t);
  vec2 outer1 = t * t * t / 6.0;
  vec2 weight0 = s * s * s / 6.0 + inner0;
  vec2 low = (position - t - 0.5 + inner0 / weight0) / size;
  vec2 high = (position - t + 1.5 + outer1 / (1.0 - weight0)) / size;
  return mix(mix(bilinear(high), bilinear(vec2(low.x, high.y)), weight0.x),
             mix(bilinear(vec2(high.x, low.y)), bilinear(low), weight0.x), weight0.y);
}

void main() {
  vec2 uv = panoramaUv(texelDirection());
  outColor = vec4(uEnlarges ? bicubic(uv) : bilinear(uv), 1.0);
}
