// The ray tracer's picture, for reflectors to show or to be measured against.

uniform sampler2D uTraced;
uniform sampler2D uTracedCoarse;
uniform vec2 uCoarseScale;  // From pixels to the coarse picture's uv.

vec3 tracedRadiance(ivec2 pixel) {
  vec4 fine = texelFetch(uTraced, clamp(pixel, ivec2(0), textureSize(uTraced, 0) - 1), 0);
  // Alpha is 0 until a slice has reached the pixel.
  return fine.a > 0.0 ? fine.rgb
                      : textureLod(uTracedCoarse, (vec2(pixel) + 0.5) * uCoarseScale, 0.0).rgb;
}
