// The mirror direction. (N.I)N is the part of the incident ray I that goes into the surface.
// Taking it away once leaves the ray sliding along; twice sends it back out.

vec3 reflectRay(vec3 incident, vec3 normal) {
  return incident - 2.0 * dot(normal, incident) * normal;
}
