// Mirrors and glass: surfaces with no colour of their own, which only send the view ray elsewhere.
#include "lib/environment.glsl"
#include "lib/material.glsl"
#include "lib/traced.glsl"

out vec4 outColor;

vec3 mirrorRadiance(Surface s) {
  vec3 reflected = reflectRay(-s.toEye, s.normal);
  return s.color * environmentRadiance(s.position, reflected, skyLevelAcrossPixel(reflected));
}

vec3 glassRadiance(Surface s, float ior, float dispersion) {
  vec3 incident = -s.toEye;
  vec3 reflected = reflectRay(incident, s.normal);
  float level = skyLevelAcrossPixel(reflected) - 1.0;
  float share = reflectedShare(incident, s.normal, 1.0 / ior);

  // Ray 0 is reflected. One more is refracted or, to split the colours, one for each channel.
  int rays = dispersion > 0.0 ? 4 : 2;
  vec3 radiance = vec3(0.0);
  for (int ray = 0; ray < rays; ++ray) {
    vec3 origin = s.position;
    vec3 direction = reflected;
    vec3 weight = vec3(share);
    if (ray > 0) {
      float index = channelIor(ior, dispersion, ray - 1);
      direction = refractRay(incident, s.normal, 1.0 / index);
#ifdef EXACT_SPHERE
      leaveSphere(vSphere, index, origin, direction);
#endif
      weight = (1.0 - share) * s.color;
      if (rays == 4) weight *= vec3(equal(ivec3(ray), ivec3(1, 2, 3)));
    }
    radiance += weight * environmentRadiance(origin, direction, level);
  }
  return radiance;
}

void main() {
  Surface s = fragmentSurface();
#ifdef GLASS
  outColor = finishReflector(glassRadiance(s, vFinish.x, vFinish.y));
#else
  outColor = finishReflector(mirrorRadiance(s));
#endif
  discardHoles();
}
