// Finds the nearest triangle along a ray. One hierarchy holds the items, and below it each mesh
// has its own, in object space, so moving an object rebuilds only the small one on top.
//
// A node is two entries: (min, the node after its subtree) and (max, leaf). `leaf` is 0 for an
// inner node, and else 1 + an item, or 1 + a first triangle with their count in the skip's place.
#include "lib/items.glsl"
#include "lib/math.glsl"

uniform sampler2D uItemNodes;
uniform int uItemNodeCount;
uniform sampler2D uMeshNodes;
uniform sampler2D uTriangles;  // Three entries each: a corner's position, and its vertex's index.
uniform sampler2D uBatches;

// A batch's entries: its nodes and kind, then the layers of its six maps (-1 for none).
const int kBatchEntries = 3;

// Some phones keep a struct's integers in 16 bits, whatever their declared precision. So an index that
// can pass 32767, as a node's or a triangle's can, is never a member of one.
struct Batch {
  int type;  // A MaterialType.
  bool doubleSided;
};

int batchOf(int item) { return int(itemEntry(item, kItemColor).w); }

Batch readBatch(int batch) {
  ivec4 entry = ivec4(tableEntry(uBatches, batch * kBatchEntries));
  return Batch(entry.z, entry.w != 0);
}

// Its first node and the one after its last. They are equal for a sphere, which is met exactly.
ivec2 batchNodes(int batch) { return ivec2(tableEntry(uBatches, batch * kBatchEntries).xy); }

struct Hit {
  float distance;
  vec2 barycentric;
  bool fromBehind;
};

// What the last ray that was cast met.
int hitItem;      // -1 for a miss.
int hitTriangle;  // -1 for a sphere.

bool meetsBox(vec3 low, vec3 high, vec3 origin, vec3 direction, float limit) {
  vec2 stretch = boxStretch(low, high, origin, direction);
  return stretch.x <= min(stretch.y, limit) * 1.00001;
}

// Moeller and Trumbore, "Fast, Minimum Storage Ray/Triangle Intersection", 1997.
void intersectTriangle(int item, int triangle, bool doubleSided, vec3 origin, vec3 direction, inout Hit hit) {
  vec3 corner = tableEntry(uTriangles, 3 * triangle).xyz;
  vec3 edge1 = tableEntry(uTriangles, 3 * triangle + 1).xyz - corner;
  vec3 edge2 = tableEntry(uTriangles, 3 * triangle + 2).xyz - corner;
  vec3 across = cross(direction, edge2);
  float facing = dot(edge1, across);
  vec3 up = cross(origin - corner, edge1);
  vec3 found = vec3(dot(origin - corner, across), dot(direction, up), dot(edge2, up)) / facing;
  const float kOverlap = 1e-5;  // Keeps a ray from slipping between two triangles.
  bool inside = min(found.x, found.y) >= -kOverlap && found.x + found.y <= 1.0 + kOverlap;
  bool visible = facing > 0.0 || (doubleSided && facing < 0.0);
  if (inside && visible && found.z > 0.0 && found.z < hit.distance) {
    hit = Hit(found.z, found.xy, facing < 0.0);
    hitItem = item;
    hitTriangle = triangle;
  }
}

void intersectUnitSphere(int item, bool doubleSided, vec3 origin, vec3 direction, inout Hit hit) {
  float length2 = dot(direction, direction);
  float closest = -dot(origin, direction) / length2;
  vec3 miss = origin + closest * direction;
  float halfChord2 = (1.0 - dot(miss, miss)) / length2;
  if (halfChord2 < 0.0) return;
  float halfChord = sqrt(halfChord2);
  bool fromBehind = doubleSided && closest < halfChord;
  float reach = fromBehind ? closest + halfChord : closest - halfChord;
  if (reach > 0.0 && reach < hit.distance) {
    hit = Hit(reach, vec2(0.0), fromBehind);
    hitItem = item;
    hitTriangle = -1;
  }
}

void intersectItem(int item, vec3 origin, vec3 direction, inout Hit hit) {
  // The direction is left unnormalised, so distances stay the world's.
  mat4x3 worldFromObject = itemMatrix(item);
  mat3 objectFromWorld = transpose(normalMatrix(mat3(worldFromObject)));
  origin = objectFromWorld * (origin - worldFromObject[3]);
  direction = objectFromWorld * direction;

  Batch batch = readBatch(batchOf(item));
  ivec2 nodes = batchNodes(batchOf(item));
  if (nodes.x == nodes.y) intersectUnitSphere(item, batch.doubleSided, origin, direction, hit);
  for (int node = nodes.x; node < nodes.y;) {
    vec4 low = tableEntry(uMeshNodes, 2 * node);
    vec4 high = tableEntry(uMeshNodes, 2 * node + 1);
    bool met = meetsBox(low.xyz, high.xyz, origin, direction, hit.distance);
    bool isLeaf = high.w > 0.0;
    node = met || isLeaf ? node + 1 : int(low.w);
    int count = met && isLeaf ? int(low.w) : 0;
    for (int i = 0; i < count; ++i) {
      intersectTriangle(item, int(high.w) - 1 + i, batch.doubleSided, origin, direction, hit);
    }
  }
}

Hit castRay(vec3 origin, vec3 direction) {
  Hit hit = Hit(kFar, vec2(0.0), false);
  hitItem = -1;
  int nodeCount = uItemNodeCount;
  for (int node = 0; node < nodeCount;) {
    // Neighbouring pixels first each find their next item, then all test one at the same time.
    int item = -1;
    while (item < 0 && node < nodeCount) {
      vec4 low = tableEntry(uItemNodes, 2 * node);
      vec4 high = tableEntry(uItemNodes, 2 * node + 1);
      bool met = meetsBox(low.xyz, high.xyz, origin, direction, hit.distance);
      node = met || high.w > 0.0 ? node + 1 : int(low.w);
      if (met) item = int(high.w) - 1;
    }
    if (item >= 0) intersectItem(item, origin, direction, hit);
  }
  return hit;
}
