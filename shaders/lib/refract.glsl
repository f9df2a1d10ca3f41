// Glass. `eta` is the index that a ray leaves over the index that it enters.
#include "lib/math.glsl"

// Snell's law: the part of the ray along the surface, its sine, is scaled by eta, and the part
// into the surface makes up a unit length. `normal` faces the incident ray.
vec3 refractRay(vec3 incident, vec3 normal, float eta) {
  vec3 along = eta * (incident - dot(normal, incident) * normal);
  return along - sqrt(max(1.0 - dot(along, along), 0.0)) * normal;
}

// The share of unpolarised light that is reflected instead: all of it past the critical angle.
float fresnelDielectric(float cosIncident, float eta) {
  cosIncident = clamp(cosIncident, 1e-4, 1.0);
  float cosRefracted = sqrt(max(1.0 - eta * eta * (1.0 - cosIncident * cosIncident), 0.0));
  float s = (eta * cosIncident - cosRefracted) / (eta * cosIncident + cosRefracted);
  float p = (cosIncident - eta * cosRefracted) / (cosIncident + eta * cosRefracted);
  return 0.5 * (s * s + p * p);
}

float reflectedShare(vec3 incident, vec3 normal, float eta) {
#ifdef NO_FRESNEL
  return 0.0;
#else
  return fresnelDielectric(-dot(incident, normal), eta);
#endif
}

// Takes a ray that has just been bent into a sphere (centre, radius) across it and out again.
void leaveSphere(vec4 sphere, float ior, inout vec3 position, inout vec3 direction) {
#ifndef ONE_SURFACE
  position += 2.0 * dot(sphere.xyz - position, direction) * direction;
  direction = refractRay(direction, normalize(sphere.xyz - position), ior);
#endif
}

vec3 channelColor(int channel) { return vec3(equal(ivec3(channel), ivec3(0, 1, 2))); }

// Dispersion: blue is bent more than red. `channel` is 0, 1 or 2.
float channelIor(float ior, float dispersion, int channel) {
  return max(ior + 0.5 * dispersion * float(channel - 1), 0.05);
}
