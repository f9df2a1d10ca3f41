// The Surface under this fragment: the instance's values times the material's maps.
#include "render/mesh_maps.glsl"
#include "render/maps.glsl"

uniform bool uDoubleSided;

// A mirror magnifies any error in its normal. So on a sphere the triangles only choose the pixels, and
// the view ray is intersected with the true shape.
void moveOntoSphere(inout Surface s, vec4 sphere) {
  vec3 fromCenter = (s.position - sphere.xyz) / sphere.w;
  vec3 across = fromCenter - dot(fromCenter, s.toEye) * s.toEye;
  s.normal = normalize(across + sqrt(max(1.0 - dot(across, across), 1e-4)) * s.toEye);
  s.position = sphere.xyz + sphere.w * s.normal;
}

Surface fragmentSurface() {
#if defined(TRANSMITS) || defined(LAYERED)
  vec4 glass = vGlass;
#else
  vec4 glass = vec4(kCommonIor, 0.0, 0.0, 1.0);
#endif
  Surface s = Surface(vPosition, vNormal * inversesqrt(dot(vNormal, vNormal) + 1e-12), normalize(uEye - vPosition),
                      plainMaterial(MODEL, vColor, vEmissive, vFinish, glass.xyz), 1.0);
#ifdef SHARP
  if (vSphere.w > 0.0) moveOntoSphere(s, vSphere);
#endif
#ifdef TEXTURED
  applyMaps(s, vTangent, glass.w);
#endif
  if (uDoubleSided && !gl_FrontFacing) turnOver(s);
  return s;
}
