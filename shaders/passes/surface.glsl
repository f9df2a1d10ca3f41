// Forward shading of pbr, phong and unlit surfaces, for the camera and for the probes.
#include "lib/ambient_occlusion.glsl"
#include "lib/debug_view.glsl"
#include "lib/environment.glsl"
#include "lib/material.glsl"
#include "lib/traced.glsl"

out vec4 outColor;

void main() {
  Surface s = fragmentSurface();
#ifdef UNLIT
  outColor = encodeOutput(s.color);
#else
  float ssao = screenOcclusion(inverseDepth);
  s.occlusion *= ssao;
#ifdef FLAT_FACES
  vec3 ambient = vSkyDiffuse;
#else
  vec3 ambient = skyDiffuse(s.normal);
#endif

#ifdef PHONG
  vec3 lit = shown(s, shadePhong(s, ambient), ssao);
  vec3 reflected = reflectRay(-s.toEye, s.normal);
  vec3 reflection = environmentRadiance(s.position, reflected, skyLevelAcrossPixel(reflected));
  float reflectivity = vEmission.a;
#ifdef DEBUG_VIEW
  reflectivity = uView == kReflectionView ? 1.0 : 0.0;
#endif
  outColor = finishReflector(mix(lit, reflection, reflectivity));
#else
  outColor = encodeOutput(shown(s, shadePbr(s, ambient), ssao));
#endif
#endif
  discardHoles();
}
