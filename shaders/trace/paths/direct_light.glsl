// The light that reaches a surface straight from the sky, the lights and whatever glows.
#include "trace/paths/bsdf_sampling.glsl"
#include "lib/loops.glsl"
#include "trace/paths/sequence.glsl"
#include "trace/paths/sky_sampling.glsl"

uniform int uSampling;

// The sky and the emitters can be found in two ways: by aiming at them, or by following the material and
// running into them. This is the share of their light that the second way counts. The first counts the rest.
// Veach and Guibas, "Optimally Combining Sampling Techniques for Monte Carlo Rendering", 1995.
float materialShare(float materialDensity, float lightDensity) {
  if (uSampling == kPathtracedSamplingSky) return 0.0;
  if (uSampling != kPathtracedSamplingCombined) return 1.0;
  return 1.0 / (1.0 + square(min(lightDensity / max(materialDensity, 1e-12), 1e6)));
}

// A ray goes straight through it, as through a window.
bool isPane(Material m) { return m.transmission > 0.0 && m.roughness == 0.0 && isThin(m); }

// The share of light that gets along a ray, past holes and through panes.
vec3 transmittance(vec3 origin, vec3 direction, float metres, int manner) {
#ifdef CUT_OUT
  const int kMostSurfaces = 32;
  vec3 share = vec3(1.0);
  for (int count = 0; count < notUnrolled(kMostSurfaces); ++count) {
    if (!castRay(origin, direction, metres, manner)) return share;
    if ((hitTraits & kLetsLightThrough) == 0) break;
    TracedSurface at = surfaceAt(origin + hitDistance * direction, -direction, 0.0);
    Material m = at.surface.material;
    vec3 passing = isPane(m) ? sharpLobes(m, direction, at.surface.normal, 1.0 / m.ior).transmitted : vec3(0.0);
    share *= mix(vec3(1.0), passing, at.opacity);
    if (maxOf(share) == 0.0) break;
    origin = departure(at, direction);
    metres -= dot(origin - at.surface.position, direction) + hitDistance;
  }
  return vec3(0.0);
#else
  return vec3(castRay(origin, direction, metres, manner) ? 0.0 : 1.0);
#endif
}

// A smooth normal can face a light that the triangle itself is turned away from.
bool isOnRightSide(TracedSurface at, vec3 direction) {
  return (dot(direction, at.faceNormal) > 0.0) == (dot(direction, at.surface.normal) > 0.0);
}

// The kinds of light, in the order in which each gets a shadow ray.
const int kLightsKind = 0, kSkyKind = 1, kEmittersKind = 2;

vec3 directLight(TracedSurface at, Bsdf bsdf) {
  int endKind = uSkyDensity > 0.0 ? kSkyKind + 1 : kSkyKind;
#ifdef EMITTERS
  endKind = kEmittersKind + 1;
#endif
  if (materialShare(0.0, 1.0) == 1.0) endKind = kSkyKind;

  vec3 radiance = vec3(0.0);
  for (int kind = uLightCount > 0 ? kLightsKind : kSkyKind; kind < endKind; ++kind) {
    vec2 random = nextPair();
    LightSample light;
    if (kind == kLightsKind) light = sampleLights(at.surface, random.x);
    if (kind == kSkyKind) light = sampleSky(random);
#ifdef EMITTERS
    if (kind == kEmittersKind) light = sampleEmitters(departure(at, at.faceNormal), random);
#endif
    vec3 unshadowed = light.irradiance * evaluate(bsdf, light.toLight) * abs(dot(bsdf.normal, light.toLight));
    if (kind != kLightsKind) unshadowed *= 1.0 - materialShare(pdf(bsdf, light.toLight), light.density);
    if (maxOf(unshadowed) > 0.0 && isOnRightSide(at, light.toLight)) {
      int manner = kStopsAtAny + (kind == kLightsKind ? kMeetsOnlyCasters : 0);
      radiance += unshadowed * transmittance(departure(at, light.toLight), light.toLight, light.distance, manner);
    }
  }
  return radiance;
}
