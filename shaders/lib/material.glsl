// The Surface under this fragment: the mesh's values times the material's maps.
#include "lib/mesh_varyings.glsl"
#include "lib/surface.glsl"

uniform sampler2D uColorMap;
uniform sampler2D uNormalMap;
uniform sampler2D uMetallicMap;
uniform sampler2D uRoughnessMap;
uniform sampler2D uOcclusionMap;
uniform sampler2D uEmissiveMap;

// 1 / depth of the surface that fragmentShape found.
float inverseDepth;

// Where the surface is and which way it faces, before any map.
Surface fragmentShape() {
  Surface s = Surface(vPosition, vNormal, normalize(vToEye), vColor, vEmission.rgb, vFinish.x,
                      vFinish.y, 1.0);
  inverseDepth = gl_FragCoord.w;
#if defined(EXACT_SPHERE)
  // Triangles only choose the pixels. Where the view ray meets the true sphere is worked out here.
  vec3 fromCenter = (s.position - vSphere.xyz) * (1.0 / vSphere.w);
  vec3 across = fromCenter - dot(fromCenter, s.toEye) * s.toEye;
  float rise = sqrt(max(1.0 - dot(across, across), 1e-4));
#ifdef FAR_SIDE
  rise = -rise;
#endif
  s.normal = normalize(across + rise * s.toEye);
  s.position = vSphere.xyz + vSphere.w * s.normal;
#ifdef OUTLINE_ONLY
  float nearer = dot(vToEye, s.toEye) / dot(vToEye + vPosition - s.position, s.toEye);
  inverseDepth *= nearer;
  gl_FragDepth = 1.0 - (1.0 - gl_FragCoord.z) * nearer;
#endif
#elif !defined(FLAT_FACES)
  s.normal *= inversesqrt(dot(s.normal, s.normal) + 1e-12);
#endif
  return s;
}

Surface fragmentSurface() {
  Surface s = fragmentShape();
#ifdef NORMAL_MAP
  s.normal = mappedNormal(s.normal, vTangent, texture(uNormalMap, vUv).xyz);
#endif
#ifdef DOUBLE_SIDED
  if (!gl_FrontFacing) s.normal = -s.normal;
#endif
#ifdef VERTEX_COLORS
  s.color *= vVertexColor;
#endif
#ifdef COLOR_MAP
  s.color *= texture(uColorMap, vUv).rgb;
#endif
#ifdef OCCLUSION_MAP
  s.occlusion = texture(uOcclusionMap, vUv).r;
#endif
#ifdef ROUGHNESS_MAP
  s.roughness *= texture(uRoughnessMap, vUv).g;
#endif
#ifdef METALLIC_MAP
  s.metallic *= texture(uMetallicMap, vUv).b;
#endif
#ifdef EMISSIVE_MAP
  s.emissive *= texture(uEmissiveMap, vUv).rgb;
#endif
  return s;
}

// Call this last. A discarded pixel stops, and its neighbours need it for their derivatives, which is
// also how they choose a mip level.
void discardHoles() {
#ifdef CUT_OUT
  // Discarding turns off early depth testing, so only materials with holes compile it in.
  if (texture(uColorMap, vUv).a < kAlphaCutoff) discard;
#endif
}
