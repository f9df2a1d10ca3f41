// The ground truth: follows each pixel's ray through the scene's real triangles, and shades what it
// meets with the same code as every other pass.
// Reference: Whitted, "An Improved Illumination Model for Shaded Display", 1980.
#include "lib/loops.glsl"
#include "lib/reflect.glsl"
#include "lib/refract.glsl"
#include "lib/shading.glsl"
#include "lib/traced_surface.glsl"

uniform vec3 uEye;
uniform mat3 uRayFromScreen;
uniform float uPixelAngle;

in vec2 vUv;
out vec4 outColor;

const int kPbr = 0, kPhong = 1, kUnlit = 2, kMirror = 3, kGlass = 4;
const int kMostSegments = 40;

struct Ray {
  vec3 origin;
  vec3 direction;
  vec3 carried;  // The share of the light found that reaches the eye.
  float width;   // Of the pixel's cone here, in metres,
  float spread;  // and its angle.
  int depth;     // Reflectors met so far.
};

// Starts a little way along, or rounding could make it meet the surface that it leaves.
Ray redirected(Ray ray, TracedSurface at, vec3 direction, vec3 share) {
  Surface s = at.surface;
  vec3 side = dot(direction, s.normal) < 0.0 ? -s.normal : s.normal;
  vec3 origin = s.position + 2e-5 * (maxOf(abs(s.position)) + distance(s.position, uEye)) * side;
  return Ray(origin, direction, ray.carried * share, ray.width,
             ray.spread + 2.0 * ray.width * at.curvature, ray.depth + 1);
}

#ifdef GLASS
// Glass sends a ray two ways. The fainter one waits here.
const int kMostWaiting = 3;
Ray waiting[kMostWaiting];
#endif
int waitingCount = 0;

#ifdef GLASS
Ray throughGlass(Ray ray, TracedSurface at, bool leaving, int channel) {
  Surface s = at.surface;
  float ior = channelIor(s.metallic, s.roughness, channel);
#ifdef ONE_SURFACE
  if (leaving) ior = 1.0;
#endif
  float eta = leaving ? ior : 1.0 / ior;
  bool trapped = eta * eta * (1.0 - square(dot(ray.direction, s.normal))) >= 1.0;
  float share = trapped ? 1.0 : reflectedShare(ray.direction, s.normal, eta);
  // A branch too faint to see gives its light to the other, so that none is lost.
  if (min(share, 1.0 - share) * maxOf(ray.carried) < 0.01 || waitingCount == kMostWaiting) {
    share = leaving && !trapped ? 0.0 : round(share);
  }
  Ray reflected = redirected(ray, at, reflectRay(ray.direction, s.normal), vec3(share));
  Ray refracted = redirected(ray, at, refractRay(ray.direction, s.normal, eta),
                             (1.0 - share) * (leaving ? vec3(1.0) : s.color));
  refracted.spread = ray.spread + 0.3 * ray.width * at.curvature;
  // One pass through a piece of glass counts as one bounce.
  if (leaving) reflected.depth = refracted.depth = ray.depth;
  bool mostlyReflected = share > 0.5;
  Ray fainter = reflected;
  Ray brighter = refracted;
  if (mostlyReflected) {
    fainter = refracted;
    brighter = reflected;
  }
  if (share > 0.0 && share < 1.0) waiting[waitingCount++] = fainter;
  return brighter;
}
#endif

vec3 trace(Ray ray, int channel) {
  vec3 radiance = vec3(0.0);
  for (int segment = 0; segment < notUnrolled(kMostSegments); ++segment) {
    Hit hit = castRay(ray.origin, ray.direction);
    bool goesOn = false;
    if (hitItem < 0) {
      radiance += ray.carried * skyRadiance(ray.direction, skyLevel(ray.spread));
    } else {
      ray.width += hit.distance * ray.spread;
      TracedSurface at = surfaceAt(hit, ray.origin, ray.direction, ray.width);
      Surface s = at.surface;
      vec3 reflected = reflectRay(ray.direction, s.normal);
      goesOn = ray.depth <= bounces;
      if (at.isHole) {
        ray.origin = redirected(ray, at, ray.direction, vec3(1.0)).origin;
        goesOn = true;
      } else if (at.type == kMirror) {
        ray = redirected(ray, at, reflected, s.color);
#ifdef GLASS
      } else if (at.type == kGlass) {
        goesOn = goesOn || hit.fromBehind;
        ray = throughGlass(ray, at, hit.fromBehind, channel);
#endif
#ifdef PHONG
      } else if (at.type == kPhong) {
        vec3 lit = totalRadiance(s, shadePhong(s, skyDiffuse(s.normal)));
        radiance += ray.carried * (1.0 - at.reflectivity) * lit;
        ray = redirected(ray, at, reflected, vec3(at.reflectivity));
#endif
#ifdef PBR
      } else if (at.type == kPbr) {
        radiance += ray.carried * totalRadiance(s, shadePbr(s, skyDiffuse(s.normal)));
        goesOn = false;
#endif
      } else {
        radiance += ray.carried * s.color;
        goesOn = false;
      }
    }
    if (goesOn && maxOf(ray.carried) > 1e-3) continue;
    if (waitingCount == 0) break;
#ifdef GLASS
    ray = waiting[--waitingCount];
#endif
  }
  waitingCount = 0;
  return radiance;
}

void main() {
  vec3 direction = normalize(uRayFromScreen * vec3(2.0 * vUv - 1.0, 1.0));
  Ray ray = Ray(uEye, direction, vec3(1.0), 0.0, uPixelAngle, 0);
#ifdef DISPERSION
  vec3 radiance = vec3(0.0);
  for (int channel = 0; channel < notUnrolled(3); ++channel) {
    ray.carried = vec3(equal(ivec3(channel), ivec3(0, 1, 2)));
    radiance += trace(ray, channel);
  }
#else
  vec3 radiance = trace(ray, 1);
#endif
  outColor = vec4(clamp(radiance, 0.0, kMaxHalf), 1.0);
}
