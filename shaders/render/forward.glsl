// Forward shading: each triangle is lit as it is drawn, for the camera and for the probes.
#include "planar/lookup.glsl"
#include "render/mesh_surface.glsl"
#include "render/output.glsl"
#include "render/shade.glsl"
#include "sky/ground.glsl"
#include "sky/lookup.glsl"
#include "transmission/backdrop.glsl"

out vec4 outColor;

#ifdef SHARP
// The radiance that arrives along a ray. Each reflection method has a file that defines this, such as
// cube_map/dynamic.glsl, and the chosen one is compiled in after this file.
vec3 environment(vec3 origin, vec3 direction);
#endif

#if defined(TRANSMITS) && !defined(SCATTERS)
// Ray 0 is reflected. One more is refracted or, to split the colours, one for each channel.
vec3 glassRadiance(Surface s) {
  Material m = s.material;
  SharpLobes lobes = sharpLobes(m, -s.toEye, s.normal, 1.0 / channelIor(m.ior, m.dispersion, 1));
  vec3 radiance = vec3(0.0);
  for (int ray = 0; ray < (uDisperses ? 4 : 2); ++ray) {
    vec3 origin = s.position;
    vec3 direction = reflectRay(-s.toEye, s.normal);
    vec3 weight = lobes.reflected;
    if (ray > 0) {
      float ior = channelIor(m.ior, m.dispersion, ray - 1);
      direction = refractRay(-s.toEye, s.normal, 1.0 / ior);
      if (vSphere.w > 0.0) leaveSphere(vSphere, ior, origin, direction);
      weight = lobes.transmitted * (uDisperses ? channelColor(ray - 1) : vec3(1.0));
      weight *= survivingShare(m, distance(origin, s.position));
    }
    radiance += weight * environment(origin, direction);
  }
  return radiance;
}
#endif

vec3 radianceOf(Surface s) {
  vec3 reflection = vec3(0.0);
#if defined(TRANSMITS) && !defined(SCATTERS)
  return emission(s.material) + glassRadiance(s);
#elif defined(PLANAR)
  // A whole face takes the same branch, so `environment` still has its derivatives.
  int mirror = flatMirrorAt(s.position, s.normal, uEye);
  if (mirror >= 0) reflection = mirroredView(mirror);
  else reflection = environment(s.position, reflectRay(-s.toEye, s.normal));
#elif defined(SHARP)
  reflection = environment(s.position, reflectRay(-s.toEye, s.normal));
#endif
#ifdef SCATTERS
  return shade(s, uEye, gl_FragCoord.w, uHasFlatFaces ? vSkyDiffuse : skyDiffuse(s.normal), reflection);
#else
  return emission(s.material) + sharpLobes(s.material, -s.toEye, s.normal, 1.0).reflected * reflection;
#endif
}

void main() {
  Surface s = fragmentSurface();
#ifdef GROUND
  vec3 inPanorama = groundDirection(s);
  paintGround(s, skyRadiance(inPanorama, pixelSpread(inPanorama)));
#endif
  vec4 color = vec4(radianceOf(s), 1.0);
#if defined(TRANSMITS) && defined(SCATTERS)
  color += seenThrough(s);
#endif
  // What blends is drawn as plain radiance, premultiplied. For all else these factors are 1.
  outColor = encodeOutput(color.rgb) * vec4(1.0, 1.0, 1.0, color.a) * fragmentOpacity();
  discardBelow(1e-3);
}
