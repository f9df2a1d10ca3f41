// Follows a ray through the scene's real triangles, by way of mirrors and glass, and shades
// what it meets with the same code as every other pass.
// Reference: Whitted, "An Improved Illumination Model for Shaded Display", 1980.
#include "glossy/strength.glsl"
#include "lib/loops.glsl"
#include "render/lighting.glsl"
#include "sky/ground.glsl"
#include "trace/hit_surface.glsl"

uniform int uBounces;
uniform bool uDisperses;

const int kMostSegments = 40;

struct Ray {
  vec3 origin;
  vec3 direction;
  vec3 throughput;  // The share of the light found that reaches the eye.
  float width;      // The pixel's cone is this many metres wide here,
  float spread;     // and opens at this angle.
  float roughness;  // Of the roughest surface on the way, which blurs the sky.
  int depth;        // The reflectors met so far.
};

Ray redirected(Ray ray, TracedSurface at, vec3 direction, vec3 share) {
  // A smooth normal may send a ray under the triangle that it should leave, so it starts on that normal's side.
  at.faceNormal = at.surface.normal;
  return Ray(departure(at, direction), direction, ray.throughput * share, ray.width,
             ray.spread + 2.0 * ray.width * at.curvature, max(ray.roughness, at.surface.material.roughness), ray.depth + 1);
}

// Chooses a microfacet wherever the ray meets a rough surface. Unless it is set, that is the surface itself.
vec2 facetRandom = vec2(-1.0);

vec3 facetFor(vec3 incident, vec3 normal, float roughness) {
  if (facetRandom.x < 0.0 || roughness == 0.0) return normal;
  vec3 facet = sampleVisibleNormal(evenMicrofacets(normal, square(roughness)), -incident, facetRandom);
  facetRandom = fract(facetRandom.yx + vec2(0.25, 0.5));
  return facet;
}

// A ray that a facet sends into the surface is mirrored back out.
vec3 offFacet(vec3 incident, vec3 normal, float roughness) {
  vec3 direction = reflectRay(incident, facetFor(incident, normal, roughness));
  return dot(direction, normal) < 0.0 ? reflectRay(direction, normal) : direction;
}

// Glass sends a ray two ways. The fainter one waits here.
const int kMostWaiting = 3;
Ray waiting[kMostWaiting];
int waitingCount = 0;

// Past the critical angle a ray can circle inside glass without end. After this many reflections it is let
// straight out, since giving it up would leave a black speck.
const int kMostInnerReflections = 10;
int innerReflections;

Ray throughGlass(Ray ray, TracedSurface at, int channel) {
  Surface s = at.surface;
  bool isLeaving = hitFromBehind && !isThin(s.material);
#ifdef LAYERED
  if (isLeaving) ray.throughput *= exp(-s.material.layers.absorption * hitDistance);
#endif
  float ior = channelIor(s.material.ior, s.material.dispersion, channel);
#ifdef ONE_SURFACE
  if (isLeaving) ior = 1.0;
#endif
  if (isLeaving && innerReflections >= kMostInnerReflections) ior = 1.0;
  if (isLeaving) s.material.color = vec3(1.0);  // It was tinted on the way in.
  s.normal = facetFor(ray.direction, s.normal, s.material.roughness);
  float eta = isLeaving ? ior : 1.0 / ior;
  SharpLobes lobes = sharpLobes(s.material, ray.direction, s.normal, eta);
  float share = maxOf(lobes.reflected);
  // A branch too faint to see gives its light to the other, so that none is lost.
  if (min(share, 1.0 - share) * maxOf(ray.throughput) < 0.03 || waitingCount == kMostWaiting) {
    share = share > (isLeaving ? 0.9999 : 0.5) ? 1.0 : 0.0;
    lobes = SharpLobes(vec3(share), (1.0 - share) * glassShare(s.material) * s.material.color);
  }
  Ray reflected = redirected(ray, at, reflectRay(ray.direction, s.normal), lobes.reflected);
  Ray refracted = redirected(ray, at, isThin(s.material) ? ray.direction : refractRay(ray.direction, s.normal, eta),
                             lobes.transmitted);
  refracted.spread = ray.spread + 0.3 * ray.width * at.curvature;
  // One pass through a piece of glass counts as one bounce.
  if (isLeaving) reflected.depth = refracted.depth = ray.depth;
  Ray fainter = reflected;
  Ray brighter = refracted;
  if (share > 0.5) {
    fainter = refracted;
    brighter = reflected;
  }
  if (isLeaving && share > 0.0) ++innerReflections;
  if (share > 0.0 && share < 1.0) waiting[waitingCount++] = fainter;
  return brighter;
}

// A glossy metal is nearly all reflection, so the ray goes on from it too.
bool passesRayOn(Ray ray, Material m) {
#ifdef INDIRECT
  if (ray.depth < 3 && m.metallic > 0.5 && glossyStrength(m) > 0.5) return true;
#endif
  return (hitTraits & kIsSharp) != 0 || m.transmission > 0.0;
}

// The light that leaves a surface toward the ray, apart from what further rays will bring.
vec3 leavingLight(Ray ray, Surface s) {
  vec3 radiance = emission(s.material);
#ifdef SCATTERS
  if ((hitTraits & kScatters) != 0) {
    Bsdf bsdf = litBsdf(s);
    Surroundings around = surroundingsAt(s.position, s.normal, s.toEye);
    Lobes lit = scatteredLight(s, bsdf, around, skyDiffuse(s.normal));
    radiance += lit.diffuse + lit.specular;
    if (!passesRayOn(ray, s.material)) radiance += blurredReflection(s, bsdf, around);
  }
#endif
  return radiance;
}

// The file that includes this one defines it. Rays off rough surfaces need only the blurred sky.
vec3 skyAlong(Ray ray);

// Sends the ray on from a surface. False if it ends there.
bool continueRay(inout Ray ray, TracedSurface at, int channel) {
  Surface s = at.surface;
  bool mayBounce = ray.depth <= uBounces;
#ifdef TRANSMITS
  if (s.material.transmission > 0.0) {
    ray = throughGlass(ray, at, channel);
    return mayBounce || hitFromBehind;
  }
#endif
  bool goesOn = mayBounce && passesRayOn(ray, s.material);
  ray = redirected(ray, at, offFacet(ray.direction, s.normal, s.material.roughness),
                   sharpLobes(s.material, ray.direction, s.normal, 1.0).reflected);
  return goesOn;
}

// How far the last ray that was traced got before it met anything, or kFar. It is negative if the ray
// left a rough surface inside a solid, as on the floor under a box.
float firstDistance;
float distancePastGlass;  // The same from the last glass that it passed on the way.

vec3 trace(Ray ray, int channel) {
  vec3 radiance = vec3(0.0);
  int lastInstance = -1;
  bool isInGlass = true;
  innerReflections = 0;
  for (int segment = 0; segment < notUnrolled(kMostSegments); ++segment) {
    bool goesOn = false;
    bool mayBeBuried = segment == 0 && ray.roughness > 0.0;
    bool meets = castRay(ray.origin, ray.direction, kFar, mayBeBuried ? 0 : kSkipsBackFaces);
    bool isBuried = mayBeBuried && meets && hitFromBehind && (hitTraits & (kIsSheet + kIsSeeThrough)) == 0;
    if (segment == 0) firstDistance = isBuried ? -1.0 : hitDistance;
    if (isBuried) break;
    if (isInGlass) distancePastGlass = hitDistance;
    isInGlass = isInGlass && meets && (hitTraits & kIsSeeThrough) != 0;
    if (!meets) {
      radiance += ray.throughput * skyAlong(ray);
    } else {
      ray.width += hitDistance * ray.spread;
      // Between a teapot's lid and its rim a ray bounces many times, yet meets no further reflector.
      if (hitInstance == lastInstance && (hitTraits & kIsSeeThrough) == 0) --ray.depth;
      lastInstance = hitInstance;
      TracedSurface at = surfaceAt(ray.origin + hitDistance * ray.direction, -ray.direction, ray.width);
#ifdef GROUND
      if (at.surface.material.model == kGround) {
        Ray projected = ray;
        projected.direction = groundDirection(at.surface);
        paintGround(at.surface, skyAlong(projected));
      }
#endif
      radiance += ray.throughput * at.opacity * leavingLight(ray, at.surface);
      if (at.opacity < 1.0) {
        ray.origin = departure(at, ray.direction);
        ray.throughput *= 1.0 - at.opacity;
        goesOn = true;
      } else {
        goesOn = continueRay(ray, at, channel);
      }
    }
    if (goesOn && maxOf(ray.throughput) > 1e-3) continue;
    if (waitingCount == 0) break;
#ifdef TRANSMITS
    ray = waiting[--waitingCount];
#endif
  }
  waitingCount = 0;
  return radiance;
}

// Glass that disperses bends each colour differently, so then each is traced by itself.
vec3 traceColors(Ray ray) {
  vec3 radiance = vec3(0.0);
  for (int channel = 0; channel < (uDisperses ? 3 : 1); ++channel) {
    ray.throughput = uDisperses ? channelColor(channel) : vec3(1.0);
    radiance += trace(ray, channel);
  }
  return radiance;
}
