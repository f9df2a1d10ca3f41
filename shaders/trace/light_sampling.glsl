// Choosing where light may come from, more often where there is more of it: one of the lights, or a
// point on a surface that glows. Reference: Pharr et al., "Physically Based Rendering", chapter 12.
#include "render/light_block.glsl"
#include "trace/hit_surface.glsl"

struct LightSample {
  vec3 toLight;
  float distance;
  vec3 irradiance;  // What it brings to a surface that faces it, over the chance of choosing it.
  float density;    // Per steradian. It is 0 for a light without size, which no other ray can find.
};

// Each entry's w is the chance of it or one before it. Afterwards `random` tells where within that entry it
// fell, and so can be used again.
int chooseEntry(sampler2D table, int first, int count, inout float random) {
  int low = 0, high = count - 1;
  vec2 edges = vec2(0.0, 1.0);
  while (low < high) {
    int middle = (low + high) >> 1;
    float edge = tableEntry(table, first + middle).w;
    bool isBefore = random < edge;
    low = isBefore ? low : middle + 1;
    high = isBefore ? middle : high;
    edges = isBefore ? vec2(edges.x, edge) : vec2(edge, edges.y);
  }
  random = clamp((random - edges.x) / (edges.y - edges.x), 0.0, 0.99999);
  return low;
}

// ---- The lights.

// Looks at them all, and keeps each in turn with its share of the light so far. Chao 1982.
LightSample sampleLights(Surface s, float random) {
  LightSample chosen = LightSample(s.normal, 0.0, vec3(0.0), 0.0);
  float total = 0.0;
  for (int light = 0; light < uLightCount; ++light) {
    ArrivingLight arriving = lightAt(light, s.position);
    float cosine = dot(s.normal, arriving.toLight);
    float weight = meanOf(arriving.irradiance) * (s.material.transmission > 0.0 ? abs(cosine) : saturate(cosine));
    total += weight;
    float chance = weight / max(total, 1e-20);
    if (random < chance) chosen = LightSample(arriving.toLight, arriving.distance, arriving.irradiance / weight, 0.0);
    random = random < chance ? random / chance : (random - chance) / (1.0 - chance);
  }
  chosen.irradiance *= total;
  return chosen;
}

// ---- Surfaces that glow.

#ifdef EMITTERS
uniform sampler2D uEmitters;  // An instance and one of its triangles, or -1 for a sphere.
uniform int uEmitterCount;

// The density with which sampleEmitters, at `from`, gives the last hit.
float emitterDensity(TracedSurface at, vec3 from) {
  float perArea = placementEntry(hitInstance, kPlacementEmission).x;
  if (hitTriangle < 0) {
    // A sphere is sampled before it is scaled, which stretches some parts more than others.
    mat3 worldFromObject = mat3(instanceMatrix(hitInstance));
    perArea *= length(at.faceNormal * worldFromObject) / pow(abs(determinant(worldFromObject)), 1.0 / 3.0);
  }
  vec3 offset = at.surface.position - from;
  return perArea * dot(offset, offset) / max(abs(dot(at.faceNormal, normalize(offset))), 1e-6);
}

LightSample sampleEmitters(vec3 from, vec2 random) {
  vec4 emitter = tableEntry(uEmitters, chooseEntry(uEmitters, 0, uEmitterCount, random.x));
  hitInstance = int(emitter.x);
  hitTriangle = int(emitter.y);
  hitTraits = int(placementEntry(hitInstance, kPlacementGeometry).z);
  vec3 local = sampleCap(-1.0, random);
  if (hitTriangle >= 0) {
    float fromCorner = sqrt(random.x);
    local = (cornersOf(hitTriangle) * vec3(1.0 - fromCorner, fromCorner * vec2(random.y, 1.0 - random.y))).xyz;
  }
  vec3 position = instanceMatrix(hitInstance) * vec4(local, 1.0);
  vec3 toLight = normalize(position - from + 1e-12);
  TracedSurface at = surfaceAt(position, -toLight, 0.0);
  float density = max(emitterDensity(at, from), 1e-12);
  float metres = dot(departure(at, -toLight) - from, at.faceNormal) / (dot(toLight, at.faceNormal) + 1e-20);
  return LightSample(toLight, 0.9999 * metres, at.opacity * emission(at.surface.material) / density, density);
}
#endif
