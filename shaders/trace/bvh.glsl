// Finds what a ray meets. One hierarchy holds the instances, and below it each mesh has its own, in
// object space, so copies of a mesh share theirs and moving an object rebuilds only the small one on top.
//
// A node is one texel. Its box takes 16 bits for each side, and its link leads to its two children, which
// lie side by side, or to the items of a leaf.
// Reference: Aila and Laine, "Understanding the Efficiency of Ray Traversal on GPUs", 2009.
#include "lib/math.glsl"
#include "render/instances.glsl"
#include "trace/layout.glsl"

uniform usampler2D uNodes;
uniform int uRootLink;  // Of the instances' hierarchy, or 0 if there are none.
uniform vec4 uRootGrid;
uniform int uFirstPlacement;  // To spare a sampler, the placements follow the instances in their table.
uniform sampler2D uTriangles;  // Three entries each: a corner's position, and its vertex's index.

vec4 placementEntry(int instance, int entry) { return tableEntry(uInstances, uFirstPlacement + instance * kPlacementEntries + entry); }

mat4x3 objectFromWorldOf(int instance) {
  return transpose(mat3x4(placementEntry(instance, kPlacementMatrix), placementEntry(instance, kPlacementMatrix + 1),
                          placementEntry(instance, kPlacementMatrix + 2)));
}

// What the last ray that was cast met. These are not a struct, since some phones keep a struct's
// integers in 16 bits whatever their declared precision.
int hitInstance;  // -1 for a miss.
int hitTriangle;  // -1 for a sphere.
int hitTraits;
float hitDistance;
bool hitFromBehind;

// ---- Walking a hierarchy.

// The links still to be followed. src/core/bvh.hpp limits each of the two hierarchies to half this depth.
int pending[64];
int pendingCount;

uvec4 nodeAt(int index) { return texelFetch(uNodes, ivec2(index & 4095, index >> 12), 0); }

// A ray in the coordinates of a hierarchy's boxes.
struct GridRay {
  vec3 origin;
  vec3 perStep;
};

GridRay onGrid(vec4 grid, vec3 origin, vec3 direction) {
  return GridRay((origin - grid.xyz) * grid.w, 1.0 / (direction * grid.w + 1e-20));
}

// How far along the ray it enters a node's box, or kFar if it does not before its nearest hit.
float entryDistance(uvec4 node, GridRay ray) {
  vec3 a = (vec3(ivec3(node.xyz & 65535u)) - ray.origin) * ray.perStep;
  vec3 b = (vec3(ivec3(node.xyz >> 16)) - ray.origin) * ray.perStep;
  float entry = max(maxOf(min(a, b)), 0.0);
  return entry <= min(minOf(max(a, b)) * 1.00001, hitDistance) ? entry : kFar;
}

// The next pending link, or 0 once only `bottom` of them are left.
int takePending(int bottom) { return pendingCount > bottom ? pending[--pendingCount] : 0; }

// The next leaf that the ray passes, nearer children first, or 0 if there is none.
int nextLeaf(GridRay ray, int bottom) {
  int link = takePending(bottom);
  if (link <= 0) return link;
  do {
    uvec4 first = nodeAt(link);
    uvec4 second = nodeAt(link + 1);
    vec2 entries = vec2(entryDistance(first, ray), entryDistance(second, ray));
    ivec2 links = entries.x <= entries.y ? ivec2(first.w, second.w) : ivec2(second.w, first.w);
    if (max(entries.x, entries.y) < kFar) pending[pendingCount++] = links.y;
    link = min(entries.x, entries.y) < kFar ? links.x : takePending(bottom);
  } while (link > 0);
  return link;
}

// ---- Meeting a surface. Each gives how far along the ray, which is negative or kFar for a miss.

struct Meeting {
  float distance;
  bool fromBehind;
};

// Moeller and Trumbore, "Fast, Minimum Storage Ray/Triangle Intersection", 1997.
Meeting meetTriangle(int triangle, vec3 origin, vec3 direction) {
  vec3 corner = tableEntry(uTriangles, 3 * triangle).xyz;
  vec3 edge1 = tableEntry(uTriangles, 3 * triangle + 1).xyz - corner;
  vec3 edge2 = tableEntry(uTriangles, 3 * triangle + 2).xyz - corner;
  vec3 across = cross(direction, edge2);
  float facing = dot(edge1, across);
  vec3 up = cross(origin - corner, edge1);
  vec3 found = vec3(dot(origin - corner, across), dot(direction, up), dot(edge2, up)) / facing;
  const float kOverlap = 1e-5;  // Keeps a ray from slipping between two triangles.
  bool isInside = facing != 0.0 && min(found.x, found.y) >= -kOverlap && found.x + found.y <= 1.0 + kOverlap;
  return Meeting(isInside ? found.z : kFar, facing < 0.0);
}

Meeting meetUnitSphere(vec3 origin, vec3 direction) {
  float length2 = dot(direction, direction);
  float closest = -dot(origin, direction) / length2;
  vec3 miss = origin + closest * direction;
  float halfChord2 = (1.0 - dot(miss, miss)) / length2;
  float halfChord = sqrt(max(halfChord2, 0.0));
  bool fromBehind = closest < halfChord;
  return Meeting(halfChord2 < 0.0 ? kFar : fromBehind ? closest + halfChord : closest - halfChord, fromBehind);
}

// A plane is a box with no height. `face` is twice the axis, plus 1 on its negative side.
Meeting meetUnitBox(bool isPlane, vec3 origin, vec3 direction, out int face) {
  vec3 perUnit = 1.0 / (direction + 1e-20);
  vec3 reach = vec3(0.5, isPlane ? 0.0 : 0.5, 0.5) * abs(perUnit);
  vec3 entries = -origin * perUnit - reach;
  vec3 exits = -origin * perUnit + reach;
  bool isInside = maxOf(entries) <= 0.0;
  float distance = isInside ? minOf(exits) : maxOf(entries);
  vec3 sides = isInside ? exits : entries;
  int axis = sides.y == distance ? 1 : sides.x == distance ? 0 : 2;
  float heading = axis == 1 ? direction.y : axis == 0 ? direction.x : direction.z;
  face = isPlane ? 2 : 2 * axis + int((heading > 0.0) != isInside);
  return Meeting(maxOf(entries) <= minOf(exits) ? distance : kFar, isPlane ? heading > 0.0 : isInside);
}

// ---- Casting a ray.

// How a ray is cast. Its manner may also hold some traits, and it then passes whatever has one of them.
const int kSkipsBackFaces = 1;  // As the rasteriser does.
const int kStopsAtAny = 2;      // A shadow ray needs only to know that something is in the way.
const int kMeetsOnlyCasters = 4;
const int kPassableTraits = kMoves + kIsSeeThrough + kIsPane;

void keepIfNearer(Meeting meeting, int instance, int triangle, int traits, int manner) {
  bool isCulled = meeting.fromBehind && (manner & kSkipsBackFaces) != 0 && (traits & kHasBackFaces) == 0;
  if (isCulled || !(meeting.distance > 0.0 && meeting.distance < hitDistance)) return;
  hitInstance = instance;
  hitTriangle = triangle;
  hitTraits = traits;
  hitDistance = meeting.distance;
  hitFromBehind = meeting.fromBehind;
  if ((manner & kStopsAtAny) != 0 && (traits & kLetsLightThrough) == 0) pendingCount = 0;
}

void meetInstance(int instance, vec3 origin, vec3 direction, int manner) {
  ivec4 geometry = ivec4(placementEntry(instance, kPlacementGeometry));
  int kind = geometry.x;
  int traits = geometry.z;
  if ((manner & kMeetsOnlyCasters) != 0 && (traits & kCastsShadow) == 0) return;
  if ((manner & traits & kPassableTraits) != 0) return;
  // The direction is left unnormalised, so distances stay the world's.
  mat4x3 objectFromWorld = objectFromWorldOf(instance);
  origin = objectFromWorld * vec4(origin, 1.0);
  direction = mat3(objectFromWorld) * direction;

  if (kind == kSphereKind) {
    keepIfNearer(meetUnitSphere(origin, direction), instance, -1, traits, manner);
  } else if (kind != kMeshKind) {
    int face;
    Meeting meeting = meetUnitBox(kind == kPlaneKind, origin, direction, face);
    keepIfNearer(meeting, instance, geometry.y + face, traits, manner);
  } else {
    GridRay ray = onGrid(placementEntry(instance, kPlacementGrid), origin, direction);
    int bottom = pendingCount;
    pending[pendingCount++] = int(nodeAt(geometry.y).w);
    do {
      int leaf = nextLeaf(ray, bottom);
      if (leaf == 0) break;
      int triangle = ~leaf >> kLeafCountBits;
      int end = triangle + (~leaf & ((1 << kLeafCountBits) - 1));
      do keepIfNearer(meetTriangle(triangle, origin, direction), instance, triangle, traits, manner);
      while (++triangle < end);
    } while (pendingCount > bottom);
  }
}

// True if it meets something within `limit` metres.
bool castRay(vec3 origin, vec3 direction, float limit, int manner) {
  hitInstance = -1;
  hitDistance = limit;
  GridRay ray = onGrid(uRootGrid, origin, direction);
  pending[0] = uRootLink;
  pendingCount = 1;
  // Neighbouring pixels first each find their next leaf, then all test one at the same time.
  do {
    int leaf = nextLeaf(ray, 0);
    if (leaf < 0) meetInstance(~leaf >> kLeafCountBits, origin, direction, manner);
  } while (pendingCount > 0);
  return hitInstance >= 0;
}
