// Follows each pixel's ray through the scene's real triangles, by way of mirrors and glass, and shades
// what it meets with the same code as every other pass.
// Reference: Whitted, "An Improved Illumination Model for Shaded Display", 1980.
#include "lib/loops.glsl"
#include "render/lighting.glsl"
#include "sky/lookup.glsl"
#include "trace/hit_surface.glsl"

uniform mat3 uRayFromScreen;
uniform float uPixelAngle;
uniform int uBounces;
uniform bool uDisperses;

in vec2 vUv;
out vec4 outColor;

const int kMostSegments = 40;

struct Ray {
  vec3 origin;
  vec3 direction;
  vec3 throughput;  // The share of the light found that reaches the eye.
  float width;      // The pixel's cone is this many metres wide here,
  float spread;     // and opens at this angle.
  int depth;        // The reflectors met so far.
};

Ray redirected(Ray ray, TracedSurface at, vec3 direction, vec3 share) {
  // A smooth normal may send a ray under the triangle that it should leave, so it starts on that normal's side.
  at.faceNormal = at.surface.normal;
  return Ray(departure(at, direction), direction, ray.throughput * share, ray.width,
             ray.spread + 2.0 * ray.width * at.curvature, ray.depth + 1);
}

// Glass sends a ray two ways. The fainter one waits here.
const int kMostWaiting = 3;
Ray waiting[kMostWaiting];
int waitingCount = 0;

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
  if (isLeaving) s.material.color = vec3(1.0);  // It was tinted on the way in.
  float eta = isLeaving ? ior : 1.0 / ior;
  SharpLobes lobes = sharpLobes(s.material, ray.direction, s.normal, eta);
  float share = maxOf(lobes.reflected);
  // A branch too faint to see gives its light to the other, so that none is lost.
  if (min(share, 1.0 - share) * maxOf(ray.throughput) < 0.01 || waitingCount == kMostWaiting) {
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
  if (share > 0.0 && share < 1.0) waiting[waitingCount++] = fainter;
  return brighter;
}

// The light that leaves a surface toward the ray, apart from what further rays will bring.
vec3 leavingLight(TracedSurface at) {
  vec3 radiance = emission(at.surface.material);
#ifdef SCATTERS
  if ((hitTraits & kScatters) != 0) {
    Bsdf bsdf = litBsdf(at.surface);
    Lobes lit = scatteredLight(at.surface, bsdf, skyDiffuse(at.surface.normal));
    radiance += lit.diffuse + lit.specular;
    if ((hitTraits & kIsSharp) == 0 && at.surface.material.transmission == 0.0) radiance += blurredReflection(at.surface, bsdf);
  }
#endif
  return radiance;
}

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
  ray = redirected(ray, at, reflectRay(ray.direction, s.normal),
                   sharpLobes(s.material, ray.direction, s.normal, 1.0).reflected);
  return mayBounce && (hitTraits & kIsSharp) != 0;
}

vec3 trace(Ray ray, int channel) {
  vec3 radiance = vec3(0.0);
  for (int segment = 0; segment < notUnrolled(kMostSegments); ++segment) {
        bool goesOn = false;
    if (!castRay(ray.origin, ray.direction, kFar, kSkipsBackFaces)) {
      radiance += ray.throughput * skyRadiance(ray.direction, ray.spread);
    } else {
      ray.width += hitDistance * ray.spread;
      TracedSurface at = surfaceAt(ray.origin + hitDistance * ray.direction, -ray.direction, ray.width);
      radiance += ray.throughput * at.opacity * leavingLight(at);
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

void main() {
  vec3 direction = normalize(uRayFromScreen * vec3(2.0 * vUv - 1.0, 1.0));
  vec3 radiance = vec3(0.0);
  // Glass that disperses bends each colour differently, so then each is traced by itself.
  for (int channel = 0; channel < (uDisperses ? 3 : 1); ++channel) {
    vec3 colors = uDisperses ? vec3(equal(ivec3(channel), ivec3(0, 1, 2))) : vec3(1.0);
    radiance += trace(Ray(uEye, direction, colors, 0.0, uPixelAngle, 0), channel);
  }
  outColor = vec4(clamp(radiance, 0.0, kMaxHalf), 1.0);
}
