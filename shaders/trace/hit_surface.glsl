// The Surface where a ray hit: what render/mesh_surface.glsl is to a fragment.
#include "lib/loops.glsl"
#include "render/maps.glsl"
#include "trace/bvh.glsl"

uniform sampler2D uVertices;
uniform vec3 uEye;

struct TracedSurface {
  Surface surface;
  vec3 faceNormal;  // Of the triangle itself, on the side that was met.
  float opacity;
  float curvature;
};

// Where the hit's maps are read.
int hitDetails;
vec4 hitUvs;
float hitFootprint;

vec4 detail(int entry) { return tableEntry(uInstances, hitDetails + entry); }

vec4 readLayer(sampler2DArray maps, int map) {
  vec2 size = vec2(textureSize(maps, 0).xy);
#ifdef PLACED_MAPS
  float footprint = hitFootprint * length(detail(kDetailMaps + 2 * map).xy);
  vec2 point = wrapped(map, transformed(map, hitUvs), vec2(footprint), size);
#else
  float footprint = hitFootprint;
  vec2 point = hitUvs.xy;
#endif
  return textureLod(maps, vec3(point, layerOf(map)), log2(footprint * size.x + 1e-6));
}

#ifdef LAYERED
const int kMapsRead = kIridescenceThicknessMap + 1;
#else
const int kMapsRead = kEmissiveMap + 1;
#endif
vec4 hitTexels[kIridescenceThicknessMap + 1];

// One loop reads them all. A driver would otherwise compile the reading anew for each, which takes seconds.
void readMaps() {
  for (int map = 0; map < notUnrolled(kMapsRead); ++map) {
    hitTexels[map] = vec4(1.0);
    if (hasMap(map)) hitTexels[map] = holdsColor(map) ? readLayer(uColorMaps, map) : readLayer(uDataMaps, map);
  }
}

vec4 readMap(int map) { return hitTexels[map]; }

// A point of a mesh or shape, in object space.
struct MeshPoint {
  vec3 faceNormal;
  vec3 normal;
  vec4 color;
  vec4 uvs;
  vec4 tangent;
  float curvature;
  float uvPerUnit;
};

// With the uv and tangent that scene/graph/shapes.cpp gives it.
MeshPoint onUnitSphere(vec3 position) {
  vec3 normal = normalize(position);
  vec2 uv = vec2(fract(atan(-normal.x, -normal.z) / (2.0 * kPi)), acos(clamp(-normal.y, -1.0, 1.0)) / kPi);
  return MeshPoint(normal, normal, vec4(1.0), uv.xyxy, vec4(normal.z, 0.0, -normal.x, 1.0), 1.0, 0.25);
}

mat3x4 vertexEntries(ivec3 vertices, int entry) {
  ivec3 at = kVertexEntries * vertices + entry;
  return mat3x4(tableEntry(uVertices, at.x), tableEntry(uVertices, at.y), tableEntry(uVertices, at.z));
}

mat3x4 cornersOf(int triangle) {
  return mat3x4(tableEntry(uTriangles, 3 * triangle), tableEntry(uTriangles, 3 * triangle + 1), tableEntry(uTriangles, 3 * triangle + 2));
}

// The point need only lie in the triangle's plane, so one triangle serves a whole face of a box.
MeshPoint onTriangle(int triangle, vec3 position) {
  mat3x4 corners = cornersOf(triangle);
  ivec3 vertices = ivec3(corners[0].w, corners[1].w, corners[2].w);
  vec3 edge1 = corners[1].xyz - corners[0].xyz;
  vec3 edge2 = corners[2].xyz - corners[0].xyz;
  vec3 offset = position - corners[0].xyz;
  vec3 across = cross(edge1, edge2);
  float area = max(length(across), 1e-30);
  vec3 faceNormal = across / area;
  vec2 along = vec2(dot(cross(offset, edge2), faceNormal), dot(cross(edge1, offset), faceNormal)) / area;
  vec3 weights = vec3(1.0 - along.x - along.y, along);

  mat3x4 normals = vertexEntries(vertices, 0);
  vec4 normal = normals * weights;
  MeshPoint point = MeshPoint(faceNormal, normal.xyz + 1e-6 * faceNormal, vec4((vertexEntries(vertices, 1) * weights).rgb, normal.w), vec4(0.0),
                              vec4(0.0), distance(normals[0].xyz, normals[1].xyz) / (length(edge1) + 1e-20), 0.0);
#ifdef TEXTURED
  mat3x4 uvs = vertexEntries(vertices, 2);
  point.uvs = uvs * weights;
  point.tangent = vertexEntries(vertices, 3) * weights;
  point.uvPerUnit = sqrt(abs(determinant(mat2(uvs[1].xy - uvs[0].xy, uvs[2].xy - uvs[0].xy))) / area);
#endif
  return point;
}

// Of the last hit. `width` is how many metres of it the pixel covers, which chooses the maps' mip level.
TracedSurface surfaceAt(vec3 position, vec3 toEye, float width) {
  mat4x3 objectFromWorld = objectFromWorldOf(hitInstance);
  vec3 local = objectFromWorld * vec4(position, 1.0);
  MeshPoint point;
  if (hitTriangle < 0) point = onUnitSphere(local);
  else point = onTriangle(hitTriangle, local);

  vec4 glass = instanceEntry(hitInstance, kInstanceGlass);
  float scale = glass.w;
  Material m = plainMaterial(hitTraits & 3, point.color.rgb * instanceEntry(hitInstance, kInstanceColor).rgb,
                             instanceEntry(hitInstance, kInstanceEmissive), instanceEntry(hitInstance, kInstanceFinish).xyz, glass.xyz);
  // Normals take the inverse transpose.
  TracedSurface at = TracedSurface(Surface(position, normalize(point.normal * mat3(objectFromWorld)), toEye, m, 1.0),
                                   normalize(point.faceNormal * mat3(objectFromWorld)), 1.0, point.curvature / scale);
#ifdef TEXTURED
  vec2 uvScale = instanceEntry(hitInstance, kInstanceShape).xy;
  hitDetails = int(placementEntry(hitInstance, kPlacementGeometry).w);
  hitUvs = mapCoordinates(point.uvs, uvScale);
  hitFootprint = width / scale * point.uvPerUnit * sqrt(abs(uvScale.x * uvScale.y));
  readMaps();
  applyMaps(at.surface, worldTangent(mat3(instanceMatrix(hitInstance)), point.tangent), scale);
  at.opacity = opacityWith(point.color.a);
#endif
  if (hitFromBehind) {
    turnOver(at.surface);
    at.faceNormal = -at.faceNormal;
  }
  return at;
}

// Where a ray starts that leaves a surface: a little way off, or rounding could make it meet that again.
vec3 departure(TracedSurface at, vec3 direction) {
  vec3 position = at.surface.position;
  float gap = 2e-5 * (maxOf(abs(position)) + distance(position, uEye));
  return position + (dot(direction, at.faceNormal) < 0.0 ? -gap : gap) * at.faceNormal;
}
