// The radiance along a ray, found by searching the probes. A cube map cannot hold a reflection of a
// reflection, so a ray that meets another reflector goes on in that one's probe.
#include "lib/reflect.glsl"
#include "lib/refract.glsl"
#include "parallax/search.glsl"
#include "sky/lookup.glsl"

#ifndef SEVERAL_PROBES

vec3 sampledDirection(vec3 origin, vec3 direction) { return searchProbe(0, origin, direction).direction; }

vec3 environment(vec3 origin, vec3 direction) {
  float spread = pixelSpread(direction);
  return overSky(searchProbe(0, origin, direction).texel, direction, spread);
}

#else

uniform int uProbe;  // Of the reflector being drawn.
uniform int uProbeCount;
uniform int uBounces;

// Where a ray meets another reflector.
struct Bounce {
  int probe;  // -1 if it meets none.
  vec3 position;
  vec3 normal;
};

Bounce findBounce(int from, ProbeHit hit, vec3 origin, vec3 direction) {
  int probe = isMirror(hit.texel) ? probeOfMirror(hit.texel) : -1;
  vec3 normal = hit.texel.xyz;
  // Spheres are met exactly, and left out of the probes, which can then see what is behind them.
  for (int i = 0; i < uProbeCount; ++i) {
    float t = sphereDistance(probeSpheres[i], origin, direction);
    if (i != from && t < hit.t) {
      hit.t = t;
      probe = i;
      normal = origin + t * direction - probeSpheres[i].xyz;
    }
  }
  return Bounce(probe, origin + hit.t * direction, normalize(normal + 1e-12));
}

vec3 sampledDirection(vec3 origin, vec3 direction) {
  ProbeHit hit = searchProbe(uProbe, origin, direction);
  Bounce bounce = findBounce(uProbe, hit, origin, direction);
  return bounce.probe >= 0 ? bounce.position - probeCenters[uProbe].xyz : hit.direction;
}

vec3 environment(vec3 origin, vec3 direction) {
  float spread = pixelSpread(direction);
  int probe = uProbe;
  vec3 radiance = vec3(0.0);
  vec3 throughput = vec3(1.0);  // The share of the light that survives the bounces so far.
  for (int count = 0; count <= uBounces; ++count) {
    ProbeHit hit = searchProbe(probe, origin, direction);
    Bounce bounce = findBounce(probe, hit, origin, direction);
    if (bounce.probe < 0) return radiance + throughput * overSky(hit.texel, direction, spread);

    probe = bounce.probe;
    origin = bounce.position;
    vec3 incident = direction;
    direction = reflectRay(incident, bounce.normal);
    spread *= 2.0;  // A curved mirror spreads the pixel over more of the sky.
    float ior = probeTints[probe].w;
    if (ior > 0.0) {
      // Only one ray goes on from glass. The fainter, reflected one sees just the sky.
      float share = reflectedShare(incident, bounce.normal, 1.0 / ior);
      radiance += throughput * share * skyRadiance(direction, spread);
      throughput *= 1.0 - share;
      direction = refractRay(incident, bounce.normal, 1.0 / ior);
      leaveSphere(probeSpheres[probe], ior, origin, direction);
    }
    throughput *= probeTints[probe].rgb;
  }
  return radiance;
}

#endif
