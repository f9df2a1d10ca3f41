// What the bloom passes share.

uniform float uThreshold;

// A real lens spreads all light alike. A threshold is the older, cheaper look.
vec3 brightPart(vec3 radiance) {
#ifdef THRESHOLD
  return max(radiance - uThreshold, 0.0);
#else
  return radiance;
#endif
}

// The mean of four bilinear reads around a place in `image`, all in its texels.
vec3 blurAround(sampler2D image, vec2 position, float reach) {
  vec2 texel = 1.0 / vec2(textureSize(image, 0));
  vec4 corners = (position.xyxy + vec4(-reach, -reach, reach, reach)) * texel.xyxy;
  return 0.25 * (textureLod(image, corners.xy, 0.0).rgb + textureLod(image, corners.zy, 0.0).rgb +
                 textureLod(image, corners.xw, 0.0).rgb + textureLod(image, corners.zw, 0.0).rgb);
}
