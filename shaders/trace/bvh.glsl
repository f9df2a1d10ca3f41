// Finds the nearest triangle along a ray. One hierarchy holds the instances, and below it each mesh
// has its own, in object space, so moving an object rebuilds only the small one on top.
//
// A node is two entries: (min, the node after its subtree) and (max, leaf). `leaf` is 0 for an
// inner node, and else 1 + an instance, or 1 + a first triangle with their count in the skip's place.
#include "render/instances.glsl"
#include "lib/math.glsl"

uniform sampler2D uInstanceNodes;
uniform int uInstanceNodeCount;
uniform sampler2D uMeshNodes;
uniform sampler2D uTriangles;  // Three entries each: a corner's position, and its vertex's index.
uniform sampler2D uBatches;

// A batch's entries: its nodes, the layers of its six maps (-1 for none), and a Batch.
const int kBatchEntries = 4;

// Some phones keep a struct's integers in 16 bits, whatever their declared precision. So an index that
// can pass 32767, as a node's or a triangle's can, is never a member of one.
struct Batch {
  int model;
  bool doubleSided;
  bool scatters;
  bool sharp;
};

int batchOf(int instance) { return int(instanceEntry(instance, kInstanceColor).w); }

Batch readBatch(int batch) {
  ivec4 entry = ivec4(tableEntry(uBatches, batch * kBatchEntries + 3));
  return Batch(entry.x, entry.y != 0, entry.z != 0, entry.w != 0);
}

// Its first node and the one after its last. They are equal for a sphere, which is met exactly.
ivec2 batchNodes(int batch) { return ivec2(tableEntry(uBatches, batch * kBatchEntries).xy); }

struct Hit {
  float distance;
  vec2 barycentric;
  bool fromBehind;
};

// What the last ray that was cast met.
int hitInstance;      // -1 for a miss.
int hitTriangle;  // -1 for a sphere.

bool meetsBox(vec3 low, vec3 high, vec3 origin, vec3 direction, float limit) {
  vec2 interval = boxStretch(low, high, origin, direction);
  return interval.x <= min(interval.y, limit) * 1.00001;
}

// Moeller and Trumbore, "Fast, Minimum Storage Ray/Triangle Intersection", 1997.
void intersectTriangle(int instance, int triangle, bool doubleSided, vec3 origin, vec3 direction, inout Hit hit) {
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
    hitInstance = instance;
    hitTriangle = triangle;
  }
}

void intersectUnitSphere(int instance, bool doubleSided, vec3 origin, vec3 direction, inout Hit hit) {
  float length2 = dot(direction, direction);
  float closest = -dot(origin, direction) / length2;
  vec3 miss = origin + closest * direction;
  float halfChord2 = (1.0 - dot(miss, miss)) / length2;
  if (halfChord2 < 0.0) return;
  float halfChord = sqrt(halfChord2);
  bool fromBehind = doubleSided && closest < halfChord;
  float t = fromBehind ? closest + halfChord : closest - halfChord;
  if (t > 0.0 && t < hit.distance) {
    hit = Hit(t, vec2(0.0), fromBehind);
    hitInstance = instance;
    hitTriangle = -1;
  }
}

void intersectInstance(int instance, vec3 origin, vec3 direction, inout Hit hit) {
  // The direction is left unnormalised, so distances stay the world's.
  mat4x3 worldFromObject = instanceMatrix(instance);
  mat3 objectFromWorld = transpose(normalMatrix(mat3(worldFromObject)));
  origin = objectFromWorld * (origin - worldFromObject[3]);
  direction = objectFromWorld * direction;

  Batch batch = readBatch(batchOf(instance));
  ivec2 nodes = batchNodes(batchOf(instance));
  if (nodes.x == nodes.y) intersectUnitSphere(instance, batch.doubleSided, origin, direction, hit);
  for (int node = nodes.x; node < nodes.y;) {
    vec4 low = tableEntry(uMeshNodes, 2 * node);
    vec4 high = tableEntry(uMeshNodes, 2 * node + 1);
    bool met = meetsBox(low.xyz, high.xyz, origin, direction, hit.distance);
    bool isLeaf = high.w > 0.0;
    node = met || isLeaf ? node + 1 : int(low.w);
    int count = met && isLeaf ? int(low.w) : 0;
    for (int i = 0; i < count; ++i) {
      intersectTriangle(instance, int(high.w) - 1 + i, batch.doubleSided, origin, direction, hit);
    }
  }
}

Hit castRay(vec3 origin, vec3 direction) {
  Hit hit = Hit(kFar, vec2(0.0), false);
  hitInstance = -1;
  int nodeCount = uInstanceNodeCount;
  for (int node = 0; node < nodeCount;) {
    // Neighbouring pixels first each find their next instance, then all test one at the same time.
    int instance = -1;
    while (instance < 0 && node < nodeCount) {
      vec4 low = tableEntry(uInstanceNodes, 2 * node);
      vec4 high = tableEntry(uInstanceNodes, 2 * node + 1);
      bool met = meetsBox(low.xyz, high.xyz, origin, direction, hit.distance);
      node = met || high.w > 0.0 ? node + 1 : int(low.w);
      if (met) instance = int(high.w) - 1;
    }
    if (instance >= 0) intersectInstance(instance, origin, direction, hit);
  }
  return hit;
}
