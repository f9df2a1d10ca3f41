// Each placed mesh's matrix and material values. Rasteriser and ray tracer read the same table.
#include "render/constants.glsl"
#include "lib/table.glsl"

uniform sampler2D uInstances;

vec4 instanceEntry(int instance, int entry) { return tableEntry(uInstances, instance * kInstanceEntries + entry); }

mat4x3 instanceMatrix(int instance) {
  return transpose(mat3x4(instanceEntry(instance, kInstanceMatrix), instanceEntry(instance, kInstanceMatrix + 1),
                          instanceEntry(instance, kInstanceMatrix + 2)));
}

// The inverse transpose, which keeps normals perpendicular under an uneven scale.
mat3 normalMatrix(mat3 m) {
  mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
  return cofactors / dot(m[0], cofactors[0]);
}

vec4 worldTangent(mat3 m, vec4 tangent) {
  return vec4(normalize(m * (tangent.xyz + vec3(1e-6, 0.0, 0.0))), tangent.w * sign(determinant(m)));
}

// Pictures are stored top row first, while v runs up them.
vec4 mapCoordinates(vec4 uvs, vec2 scale) { return vec4(0.0, 1.0, 0.0, 1.0) + uvs * (scale * vec2(1.0, -1.0)).xyxy; }
