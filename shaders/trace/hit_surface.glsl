// The Surface where a ray hit: what render/mesh_surface.glsl is to a fragment.
#include "trace/bvh.glsl"
#include "render/surface.glsl"

uniform sampler2D uVertices;  // Three entries each: (normal, u), (colour, v), tangent.
uniform sampler2DArray uMaps;

struct TracedSurface {
  Surface surface;
  Batch batch;
  bool isHole;
  float curvature;
};

vec4 readMap(float layer, vec2 uv, float level) {
  return layer < 0.0 ? vec4(1.0) : textureLod(uMaps, vec3(uv, layer), level);
}

// `width` is how many metres of the surface the pixel covers, which chooses the maps' mip level.
TracedSurface surfaceAt(Hit hit, vec3 origin, vec3 direction, float width) {
  mat4x3 placement = instanceMatrix(hitInstance);
  mat3 worldFromObject = mat3(placement);
  mat3 worldFromNormal = normalMatrix(worldFromObject);
  vec3 position = origin + hit.distance * direction;

  // On the unit sphere, with the uv and tangent that scene/graph/shapes.cpp gives it.
  vec3 normal = normalize((position - placement[3]) * worldFromNormal);
  vec2 uv = vec2(fract(atan(-normal.x, -normal.z) / (2.0 * kPi)), acos(clamp(-normal.y, -1.0, 1.0)) / kPi);
  vec4 tangent = vec4(normal.z, 0.0, 1e-6 - normal.x, 1.0);
  vec3 color = vec3(1.0);
  float curvature = 1.0 / length(worldFromObject[0]);
  float uvPerMetre = 0.25 * curvature;

  if (hitTriangle >= 0) {
    mat3 corners;
    mat3x4 normalsU, colorsV, tangents;
    for (int i = 0; i < 3; ++i) {
      vec4 corner = tableEntry(uTriangles, 3 * hitTriangle + i);
      corners[i] = worldFromObject * corner.xyz;
      normalsU[i] = tableEntry(uVertices, 3 * int(corner.w));
      colorsV[i] = tableEntry(uVertices, 3 * int(corner.w) + 1);
      tangents[i] = tableEntry(uVertices, 3 * int(corner.w) + 2);
    }
    vec3 weights = vec3(1.0 - hit.barycentric.x - hit.barycentric.y, hit.barycentric);
    normal = (normalsU * weights).xyz;
    color = (colorsV * weights).rgb;
    uv = vec2((normalsU * weights).w, (colorsV * weights).w);
    tangent = tangents * weights;
    vec2 step1 = vec2(normalsU[1].w - normalsU[0].w, colorsV[1].w - colorsV[0].w);
    vec2 step2 = vec2(normalsU[2].w - normalsU[0].w, colorsV[2].w - colorsV[0].w);
    float area = length(cross(corners[1] - corners[0], corners[2] - corners[0])) + 1e-20;
    uvPerMetre = sqrt(abs(step1.x * step2.y - step1.y * step2.x) / area);
    curvature = distance(normalsU[0].xyz, normalsU[1].xyz) / (distance(corners[0], corners[1]) + 1e-9);
  }

  vec4 emissive = instanceEntry(hitInstance, kInstanceEmissive);
  vec4 finish = instanceEntry(hitInstance, kInstanceFinish);
  vec4 glass = instanceEntry(hitInstance, kInstanceGlass);
  int batch = batchOf(hitInstance);
  Material m = Material(readBatch(batch).model, color * instanceEntry(hitInstance, kInstanceColor).rgb, emissive.rgb,
                        finish.x, finish.y, finish.z, glass.x, glass.y, glass.z, emissive.a);
  Surface s = Surface(position, normalize(worldFromNormal * normal), -direction, m, 1.0);
  bool isHole = false;
#ifdef TEXTURED
  vec3 first = tableEntry(uBatches, batch * kBatchEntries + 1).xyz;
  vec3 second = tableEntry(uBatches, batch * kBatchEntries + 2).xyz;
  vec2 uvScale = instanceEntry(hitInstance, kInstanceShape).xy;
  uv = mapCoordinates(uv, uvScale);
  float texels = width * uvPerMetre * sqrt(abs(uvScale.x * uvScale.y)) * float(textureSize(uMaps, 0).x);
  float level = log2(texels + 1e-6);
  vec4 albedo = readMap(first.x, uv, level);
  s.material.color *= albedo.rgb;
  s.material.emissive *= readMap(second.z, uv, level).rgb;
  s.material.metallic *= readMap(first.z, uv, level).b;
  s.material.roughness *= readMap(second.x, uv, level).g;
  s.occlusion = readMap(second.y, uv, level).r;
  if (first.y >= 0.0) {
    s.normal = mappedNormal(s.normal, worldTangent(worldFromObject, tangent), readMap(first.y, uv, level).xyz);
  }
  isHole = albedo.a < kAlphaCutoff;
#endif
  if (hit.fromBehind) s.normal = -s.normal;
  return TracedSurface(s, readBatch(batch), isHole, curvature);
}
