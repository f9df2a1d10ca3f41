// The sky: radiance that depends on direction alone.

uniform samplerCube uSky;
uniform mat3 uSkyFromWorld;  // The sky is turned by turning each lookup back, so nothing is baked again.
uniform float uSkyScale;     // Radiance is a texel times this.

// `spread` is the angle that the pixel covers, which chooses the mip level. At a mirror's rim that grows
// without limit, and a much blurred sun would draw a bright ring there.
vec3 skyRadiance(vec3 direction, float spread) {
  float texelsPerRadian = 0.5 * float(textureSize(uSky, 0).x);
  return uSkyScale * textureLod(uSky, uSkyFromWorld * direction, log2(clamp(spread, 1e-6, 0.1) * texelsPerRadian)).rgb;
}

// The angle by which a unit direction changes between this pixel and the next.
float pixelSpread(vec3 direction) {
  vec3 across = dFdx(direction);
  vec3 up = dFdy(direction);
  return sqrt(0.5 * (dot(across, across) + dot(up, up)));
}

// A captured texel's alpha says how much of it the scene covers. The sky shows through the rest.
vec3 overSky(vec4 captured, vec3 direction, float spread) {
  return captured.a < 0.999 ? captured.rgb + (1.0 - captured.a) * skyRadiance(direction, spread) : captured.rgb;
}
