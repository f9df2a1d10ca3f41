// Point-light shadows. A depth cube map holds what the light sees first in each direction, and a
// point is lit if it is no farther away than that. Williams 1978; Reeves et al. 1987 for the filter.
#include "render/light_block.glsl"
#include "lib/math.glsl"

uniform samplerCubeShadow uShadow0;
uniform samplerCubeShadow uShadow1;
uniform samplerCubeShadow uShadow2;
uniform samplerCubeShadow uShadow3;
uniform float uShadowNear;
uniform float uShadowLift;    // How far a point is lifted, for each metre from the light.
uniform float uShadowSpread;  // The same for the filter's taps.

// Four taps at the corners of a tetrahedron are spread out from whichever side they are seen.
// The GPU makes each one a blend of four comparisons. The map has no mips, so these lookups need no
// derivatives and are safe in any branch.
float litShare(samplerCubeShadow map, vec3 fromLight, float depth, float spread) {
  vec2 k = vec2(spread, -spread);
  return 0.25 * (texture(map, vec4(fromLight + k.xxx, depth)) +
                 texture(map, vec4(fromLight + k.xyy, depth)) +
                 texture(map, vec4(fromLight + k.yxy, depth)) +
                 texture(map, vec4(fromLight + k.yyx, depth)));
}

// 1 in the light and 0 in the shadow.
float lightVisibility(samplerCubeShadow map, int light, vec3 position, vec3 normal) {
  // A texel covers a slanted patch, half of which lies deeper than what it stores: acne. Lifting
  // the point along its normal clears that, and unlike a depth bias leaves no gap at contact.
  vec3 fromLight = position - lightPositions[light].xyz;
  float metres = maxOf(abs(fromLight));
  fromLight += normal * (metres * uShadowLift);
  // A surface that squarely faces a camera has the very depth that is stored. Rounding must not decide.
  const float kMargin = 1.0005;
  float depth = 1.0 - kMargin * uShadowNear / maxOf(abs(fromLight));

  float spread = metres * uShadowSpread;
  float lit = litShare(map, fromLight, depth, spread);
#ifdef WIDE_SHADOW_FILTER
  lit = (lit + litShare(map, fromLight, depth, -spread) + litShare(map, fromLight, depth, 0.4 * spread)) / 3.0;
#endif
  return lit;
}
