// A point to be shaded, whether a triangle or a ray found it.
#include "lib/bsdf.glsl"

struct Surface {
  vec3 position;
  vec3 normal;
  vec3 toEye;
  Material material;
  float occlusion;  // The share of the sky's light that reaches it.
};

// Paint, plastic and stone all have about this index of refraction.
const float kCommonIor = 1.5;

// A normal map holds normals in the frame of the tangent, the bitangent and the surface's normal.
vec3 mappedNormal(vec3 normal, vec4 tangent, vec3 texel) {
  vec3 local = 2.0 * texel - 1.0;
  vec3 bitangent = tangent.w * cross(normal, tangent.xyz);
  return normalize(local.x * tangent.xyz + local.y * bitangent + max(local.z, 0.05) * normal);
}


