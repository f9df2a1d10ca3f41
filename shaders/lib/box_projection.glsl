// The box-projected cube map: pretend that everything lies on the walls of a room, find where the
// ray meets them, and look there from the probe's centre.
// Reference: Lagarde and Zanuttini, "Local Image-based Lighting with Parallax-corrected Cubemaps", 2012.
#include "lib/probe.glsl"

Lookup projectOnBox(Probe probe, vec3 origin, vec3 direction) {
  // From inside, a ray can only leave through the three walls that it heads for.
  vec3 walls = mix(probe.roomMin.xyz, probe.roomMax.xyz, greaterThan(direction, vec3(0.0)));
  vec3 hit = origin + minOf(abs(walls - origin) / max(abs(direction), 1e-6)) * direction;
  // Without this subtraction the lookup is right only for a probe at the world's origin.
  return Lookup(hit - probe.center.xyz, true);
}
