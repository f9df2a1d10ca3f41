// Runs the reflector's own lookup for one ray and hands back the direction that it samples.
#include "lib/environment.glsl"

uniform vec3 uOrigin;
uniform vec3 uDirection;
out uvec4 outBits;

void main() {
  Probe probe = probes[uProbe];
  Lookup lookup = lookUp(probe, uOrigin, uDirection);
  vec3 sampled = lookup.direction;
#ifdef MODE_PARALLAX
  Bounce bounce = findBounce(uProbe, probe, lookup, vec4(0.0), uOrigin, uDirection);
  if (bounce.probe >= 0) sampled = bounce.position - probe.center.xyz;
#endif
  outBits = floatBitsToUint(vec4(normalize(sampled), 1.0));
}
