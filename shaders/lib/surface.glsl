// A point to be shaded, and how a material's maps change it.

struct Surface {
  vec3 position;
  vec3 normal;
  vec3 toEye;
  vec3 color;
  vec3 emissive;
  float metallic;
  float roughness;
  float occlusion;
};

// A normal map holds normals in the frame of the tangent, the bitangent and the surface's normal.
vec3 mappedNormal(vec3 normal, vec4 tangent, vec3 texel) {
  vec3 local = 2.0 * texel - 1.0;
  vec3 bitangent = tangent.w * cross(normal, tangent.xyz);
  return normalize(local.x * tangent.xyz + local.y * bitangent + max(local.z, 0.05) * normal);
}

const float kAlphaCutoff = 0.5;
