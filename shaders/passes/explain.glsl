// Runs the reflector's own lookup for one ray and hands back the direction that it samples.
#include "lib/environment.glsl"

uniform vec3 uOrigin;
uniform vec3 uDirection;
out uvec4 outBits;

void main() {
  Sight sight = lookUp(uProbe, uOrigin, uDirection);
  vec3 sampled = sight.direction;
#ifdef MODE_PARALLAX
  Bounce bounce = findBounce(uProbe, sight, uOrigin, uDirection);
  if (bounce.probe >= 0) sampled = bounce.position - probes[uProbe].center.xyz;
#endif
  outBits = floatBitsToUint(vec4(normalize(sampled), 1.0));
}
