// The radiance along a ray that leaves a reflector, by the method that reflection.mode chooses.
#include "lib/box_projection.glsl"
#include "lib/parallax.glsl"
#include "lib/reflect.glsl"
#include "lib/refract.glsl"
#include "lib/sky.glsl"

uniform int uProbe;  // Of the reflector being drawn.
uniform sampler2D uSphereMap;
uniform mat3 uSphereMapFromWorld;
uniform float uSphereMapScale;

// A constant index is cheaper, and most scenes have one reflector.
#ifdef SEVERAL_PROBES
#define OWN_PROBE uProbe
#else
#define OWN_PROBE 0
#endif

Sight lookUp(int probe, vec3 origin, vec3 direction) {
#if defined(MODE_PARALLAX)
  return searchProbe(probe, origin, direction);
#elif defined(MODE_BOX)
  return lookFromCenter(probe, normalize(projectOnBox(origin, direction, probes[probe].roomMin.xyz,
                                                      probes[probe].roomMax.xyz, probes[probe].center.xyz)));
#else
  // The plain cube map ignores the origin, as if everything were infinitely far away.
  return lookFromCenter(probe, direction);
#endif
}

// Where a ray meets another reflector.
struct Bounce {
  int probe;  // -1 if it meets none.
  vec3 position;
  vec3 normal;
};

Bounce findBounce(int from, Sight sight, vec3 origin, vec3 direction) {
#ifndef MODE_PARALLAX
  // A cube map knows only what its centre sees.
  origin = probes[from].center.xyz;
  direction = sight.direction;
#endif
  int probe = sight.texel.a < -1.0 ? int(sight.texel.a / kMirrorMark - 0.5) : -1;
  vec3 normal = sight.texel.xyz;
  // Spheres are met exactly, and left out of the probes, which can then see what is behind them.
  for (int i = 0; i < probeCount; ++i) {
    vec4 sphere = probes[i].sphere;
    float reach = sphereDistance(sphere, origin, direction);
    if (i != from && reach < sight.reach) {
      sight.reach = reach;
      probe = i;
      normal = origin + reach * direction - sphere.xyz;
    }
  }
  return Bounce(probe, origin + sight.reach * direction, normalize(normal + 1e-12));
}

vec3 probeRadiance(vec3 origin, vec3 direction, float level) {
  int from = OWN_PROBE;
  vec3 radiance = vec3(0.0);
  vec3 carried = vec3(1.0);  // The share of the light that survives the bounces so far.
#ifdef NEIGHBOURS
  for (int count = 0; count <= bounces; ++count)
#endif
  {
    Sight sight = lookUp(from, origin, direction);
#ifdef NEIGHBOURS
    // A cube map cannot hold a reflection of a reflection, so the ray goes on in the next probe.
    Bounce bounce = findBounce(from, sight, origin, direction);
    if (bounce.probe >= 0) {
      from = bounce.probe;
      origin = bounce.position;
      vec3 incident = direction;
      direction = reflectRay(incident, bounce.normal);
      vec4 tint = probes[from].tint;
      level += 1.0;  // A curved mirror spreads the pixel over more of the sky.
#ifdef GLASS_NEIGHBOURS
      // Only one ray goes on. The fainter, reflected one sees just the sky.
      if (tint.w > 0.0) {
        float share = reflectedShare(incident, bounce.normal, 1.0 / tint.w);
        radiance += carried * share * skyRadiance(direction, level);
        carried *= 1.0 - share;
        direction = refractRay(incident, bounce.normal, 1.0 / tint.w);
        leaveSphere(probes[from].sphere, tint.w, origin, direction);
      }
#endif
      carried *= tint.rgb;
      continue;
    }
#endif
    vec4 texel = sight.texel;
    if (texel.a < 0.999) texel.rgb += (1.0 - texel.a) * skyRadiance(direction, level);
    return radiance + carried * texel.rgb;
  }
  return radiance;
}

// `level` is the sky's mip level for this pixel.
vec3 environmentRadiance(vec3 origin, vec3 direction, float level) {
#if defined(MODE_STATIC)
  return skyRadiance(direction, level);
#elif defined(MODE_SPHEREMAP)
  vec2 uv = sphereMapUv(uSphereMapFromWorld * direction);
  return uSphereMapScale * textureLod(uSphereMap, uv, 0.0).rgb;
#else
  return probeRadiance(origin, direction, level);
#endif
}

// From how fast a direction changes between this pixel and the next.
float skyLevelAcrossPixel(vec3 direction) {
  vec3 across = dFdx(direction);
  vec3 up = dFdy(direction);
  return skyLevel(sqrt(0.5 * (dot(across, across) + dot(up, up))));
}
