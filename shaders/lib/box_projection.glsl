// The box-projected cube map: pretend that everything lies on the walls of a room, find where the
// ray meets them, and look there from the probe's centre.
// Reference: Lagarde and Zanuttini, "Local Image-based Lighting with Parallax-corrected Cubemaps", 2012.
#include "lib/math.glsl"

vec3 projectOnBox(vec3 origin, vec3 direction, vec3 roomMin, vec3 roomMax, vec3 center) {
  // From inside, a ray can only leave through the three walls that it heads for.
  vec3 walls = mix(roomMin, roomMax, greaterThan(direction, vec3(0.0)));
  vec3 hit = origin + minOf(abs(walls - origin) / max(abs(direction), 1e-6)) * direction;
  // Without this subtraction the lookup is right only for a probe at the world's origin.
  return hit - center;
}
