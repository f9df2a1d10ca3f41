// The Surface under this fragment: the instance's values times the material's maps.
#include "render/mesh_maps.glsl"
#include "render/surface.glsl"

uniform bool uDoubleSided;

#ifdef SHARP
const bool kIsPolished = MODEL == kPbr;
#else
const bool kIsPolished = false;
#endif

// A mirror magnifies any error in its normal. So on a sphere the triangles only choose the pixels, and
// the view ray is intersected with the true shape.
void moveOntoSphere(inout Surface s, vec4 sphere) {
  vec3 fromCenter = (s.position - sphere.xyz) / sphere.w;
  vec3 across = fromCenter - dot(fromCenter, s.toEye) * s.toEye;
  s.normal = normalize(across + sqrt(max(1.0 - dot(across, across), 1e-4)) * s.toEye);
  s.position = sphere.xyz + sphere.w * s.normal;
}

Surface fragmentSurface() {
  Material m = Material(MODEL, vColor, vEmissive.rgb, vFinish.x, vFinish.y, vFinish.z, kCommonIor, 0.0, 0.0,
                        vEmissive.a);
#ifdef TRANSMITS
  m.ior = vGlass.x;
  m.transmission = vGlass.y;
  m.dispersion = vGlass.z;
#endif
  Surface s = Surface(vPosition, vNormal * inversesqrt(dot(vNormal, vNormal) + 1e-12),
                      normalize(uEye - vPosition), m, 1.0);
#ifdef SHARP
  if (vSphere.w > 0.0) moveOntoSphere(s, vSphere);
#endif
#ifdef TEXTURED
  if (hasMap(0)) s.material.color *= readMap(uColorMap).rgb;
  if (hasMap(1)) s.normal = mappedNormal(s.normal, vTangent, readMap(uNormalMap).xyz);
  // A sharp reflector can need all 16 samplers that WebGL2 promises, so it leaves out one that it cannot use.
  if (MODEL == kPbr) {
    if (hasMap(2)) s.material.metallic *= readMap(uMetallicMap).b;
  }
  if (!kIsPolished) {
    if (hasMap(3)) s.material.roughness *= readMap(uRoughnessMap).g;
  }
  if (hasMap(4)) s.occlusion = readMap(uOcclusionMap).r;
  if (hasMap(5)) s.material.emissive *= readMap(uEmissiveMap).rgb;
#endif
  if (uDoubleSided && !gl_FrontFacing) s.normal = -s.normal;
  return s;
}
