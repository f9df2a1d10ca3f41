// What the scene does to the light at a point, blended from the eight light probes around it. A probe
// has no say if it lies behind the surface or beyond a wall, or light would leak into closed rooms.
// Reference: Majercik et al., "Dynamic Diffuse Global Illumination with Ray-Traced Irradiance Fields", 2019.
#include "lib/loops.glsl"
#include "light_probes/grid.glsl"

// Whatever the sky alone would bring is multiplied by `sky`, and then `bounced` is added.
struct Surroundings {
  vec3 bounced;
  float sky;
};

const Surroundings kOpenSky = Surroundings(vec3(0.0), 1.0);

vec3 within(Surroundings around, vec3 fromSky) { return max(around.bounced + around.sky * fromSky, 0.0); }

#ifdef INDIRECT
uniform int uLightSlot;  // Negative until the probes have been filled.

// The three faces that a normal leans toward, each by its square. Mitchell et al., "Shading in Valve's Source Engine", 2006.
vec4 lightOfProbe(vec3 probe, vec3 normal) {
  ivec3 slots = uLightSlot + ivec3(0, 2, 4) + ivec3(lessThan(normal, vec3(0.0)));
  vec3 shares = normal * normal;
  vec4 light = vec4(0.0);
  // Floors and walls need only one or two.
  if (shares.x > 1e-6) light += shares.x * probeEntry(probe, slots.x);
  if (shares.y > 1e-6) light += shares.y * probeEntry(probe, slots.y);
  if (shares.z > 1e-6) light += shares.z * probeEntry(probe, slots.z);
  return light;
}

vec4 slotBetweenProbes(vec3 at, int slot) {
  return textureLod(uProbeGrid, (texelOf(at, slot) + 0.5) / vec2(textureSize(uProbeGrid, 0)), 0.0);
}

// The weights of four corners of a cell, which lie on side `z` of it. A corner counts by its nearness, and
// by how far it is in front of the surface. Column 0 of each matrix is for the cell's low side along each axis.
vec4 cornerWeights(mat2x3 nearness, mat2x3 heights, int z) {
  vec4 near = vec2(nearness[0].x, nearness[1].x).xyxy * vec2(nearness[0].y, nearness[1].y).xxyy * nearness[z].z;
  vec4 height = vec2(heights[0].x, heights[1].x).xyxy + vec2(heights[0].y, heights[1].y).xxyy + heights[z].z;
  return near * clamp(height / kLift, 0.0, 1.0);
}

// `at` is where among the probes `point` is read.
vec4 blendOfProbes(vec3 point, vec3 normal, vec3 toEye, vec3 at) {
  vec3 first = floor(at);
  vec3 low = probePoint(first) - point;
  vec3 high = probePoint(first + 1.0) - point;
  mat2x3 nearness = mat2x3(first + 1.0 - at, at - first);
  mat2x3 heights = mat2x3(low * normal, high * normal);
  mat2x4 weights = mat2x4(cornerWeights(nearness, heights, 0), cornerWeights(nearness, heights, 1));
  // In a corner the point lies in two walls. The room is on the side from which it is seen.
  vec3 intoRoom = 0.1 * (normal + toEye);

  // About half of the corners count, and each has a bit here. Visiting only those keeps neighbouring pixels in step.
  const vec4 kBits = vec4(1.0, 2.0, 4.0, 8.0);
  int unvisited = int(dot(step(1e-4, weights[0]) + 16.0 * step(1e-4, weights[1]), kBits));
  vec4 sum = vec4(0.0);
  float total = 1e-30;
  for (int visit = 0; visit < notUnrolled(8); ++visit) {
    int corner = int(log2(float(unvisited | 1) + 0.5));
    unvisited &= ~(1 << corner);
    vec3 side = vec3(ivec3(corner, corner >> 1, corner >> 2) & 1);
    float weight = weights[corner >> 2][corner & 3] * visibility(first + side, intoRoom - mix(low, high, side));
    sum += weight * lightOfProbe(first + side, normal);
    total += weight;
    if (unvisited == 0) break;
  }
  return sum / total;
}

Surroundings surroundingsAt(vec3 position, vec3 normal, vec3 toEye) {
  if (uLightSlot < 0) return kOpenSky;
  vec3 point = inSpacings(position);
  vec3 unclamped = probeAt(point + kLift * normal);
  vec3 at = clamp(unclamped, vec3(0.0), uGridSize - 1.0001);

  // One layer of probes lies just above the ground. Where they all see each other, the texture's
  // own filter does all the work.
  vec3 inLayer = vec3(at.x, round(at.y), at.z);
  bool isOpenGround = normal.y > 0.9999 && abs(at.y - inLayer.y) < 0.01 && probeEntry(round(inLayer), kPlaceSlot).w > 0.0;
  vec4 light;
  if (isOpenGround) light = slotBetweenProbes(inLayer, uLightSlot + 2);
  else light = blendOfProbes(point, normal, toEye, at);

  float outside = saturate(8.0 * maxOf(abs(unclamped - at)));
  return Surroundings((1.0 - outside) * light.rgb, mix(light.a, 1.0, outside));
}
#else
Surroundings surroundingsAt(vec3 position, vec3 normal, vec3 toEye) { return kOpenSky; }
#endif
