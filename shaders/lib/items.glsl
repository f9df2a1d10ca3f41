// Each placed mesh's matrix and material values. Rasteriser and ray tracer read the same table.
#include "shared/blocks.glsl"
#include "lib/table.glsl"

uniform sampler2D uItems;

vec4 itemEntry(int item, int entry) { return tableEntry(uItems, item * kItemEntries + entry); }

mat4x3 itemMatrix(int item) {
  return transpose(mat3x4(itemEntry(item, kItemMatrix), itemEntry(item, kItemMatrix + 1),
                          itemEntry(item, kItemMatrix + 2)));
}

// The inverse transpose, which keeps normals perpendicular under an uneven scale.
mat3 normalMatrix(mat3 m) {
  mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
  return cofactors / dot(m[0], cofactors[0]);
}

vec4 worldTangent(mat3 m, vec4 tangent) {
  return vec4(normalize(m * tangent.xyz), tangent.w * sign(determinant(m)));
}

// Pictures are stored top row first, while v runs up them.
vec2 mapCoordinates(vec2 uv, vec2 scale) { return uv * scale * vec2(1.0, -1.0); }
