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

// `at` is where among the probes `point` is read.
vec4 blendOfProbes(vec3 point, vec3 normal, vec3 toEye, vec3 at) {
  vec3 first = floor(at);
  vec3 low = probePoint(first) - point;
  vec3 high = probePoint(first + 1.0) - point;
  // In a corner the point lies in two walls. The room is on the side from which it is seen.
  vec3 intoRoom = 0.1 * (normal + toEye);
  vec4 sum = vec4(0.0);
  float total = 1e-30;
  for (int corner = 0; corner < notUnrolled(8); ++corner) {
    vec3 side = vec3(ivec3(corner, corner >> 1, corner >> 2) & 1);
    vec3 toProbe = mix(low, high, side);
    vec3 nearness = 1.0 - abs(at - first - side);
    float weight = nearness.x * nearness.y * nearness.z * saturate(dot(toProbe, normal) / kLift);
    if (weight < 1e-4) continue;
    vec4 light = lightOfProbe(first + side, normal);
    // In a recess that no probe sees, those that see little of the sky decide, since they stand in recesses too.
    float lastResort = 5e-8 / square(light.a + 0.05);
    weight *= visibility(first + side, intoRoom - toProbe) + lastResort;
    sum += weight * light;
    total += weight;
  }
  return sum / total;
}

Surroundings surroundingsAt(vec3 position, vec3 normal, vec3 toEye) {
  if (uLightSlot < 0) return kOpenSky;
  vec3 point = inSpacings(position);
  vec3 unclamped = probeAt(point + kLift * normal);
  vec3 at = clamp(unclamped, vec3(0.0), uGridSize - 1.0001);

  // One layer of probes lies just above the ground. Where the nearest sees all its neighbours, the texture's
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
