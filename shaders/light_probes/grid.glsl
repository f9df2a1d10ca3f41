// Where the light probes stand: evenly in a core around the subject, and ever more thinly outside it.
#include "lib/math.glsl"
#include "light_probes/layout.glsl"

uniform sampler2D uProbeGrid;
uniform vec4 uGridCorner;  // The core's first probe, and the spacing.
uniform vec3 uCoreFirst;   // These count probes.
uniform vec3 uCoreLast;
uniform vec3 uGridSize;

const float kGrowth = float(kOuterGrowth);
const float kLift = 0.01 * float(kLiftPercent);

// Lengths are counted in spacings, from the core's first probe.
vec3 inSpacings(vec3 position) { return (position - uGridCorner.xyz) / uGridCorner.w; }
vec3 inWorld(vec3 point) { return uGridCorner.xyz + uGridCorner.w * point; }

vec3 probePoint(vec3 probe) {
  vec3 inCore = clamp(probe, uCoreFirst, uCoreLast);
  vec3 layers = probe - inCore;
  return inCore - uCoreFirst + sign(layers) * (exp2(abs(layers) * log2(kGrowth)) - 1.0) / (kGrowth - 1.0);
}

// The inverse of that. Between two probes it gives a fraction.
vec3 probeAt(vec3 point) {
  vec3 inCore = clamp(point, vec3(0.0), uCoreLast - uCoreFirst);
  vec3 beyond = point - inCore;
  return uCoreFirst + inCore + sign(beyond) * log2(1.0 + (kGrowth - 1.0) * abs(beyond)) / log2(kGrowth);
}

vec2 texelOf(vec3 probe, int slot) { return vec2(probe.x + uGridSize.x * float(slot), probe.z + uGridSize.z * probe.y); }

vec4 probeEntry(vec3 probe, int slot) { return texelFetch(uProbeGrid, ivec2(texelOf(probe, slot)), 0); }

// For a pass that draws to the grid.
int slotOfTexel(ivec2 texel) { return texel.x / int(uGridSize.x); }
vec3 probeOfTexel(ivec2 texel) {
  ivec3 size = ivec3(uGridSize);
  return vec3(texel.x % size.x, texel.y / size.z, texel.y % size.z);
}

// Faces are in the order +X, -X, +Y, -Y, +Z, -Z.
vec3 faceNormal(int face) { return vec3(equal(ivec3(face >> 1), ivec3(0, 1, 2))) * float(1 - 2 * (face & 1)); }

// A wall is a plane: its normal, and the probe's height above it. These two heights are marks instead,
// and with the second, x says how much the probe counts.
const float kNoWall = 1000.0, kBuried = -1000.0;

bool isBuried(vec3 probe) { return probeEntry(probe, kWallSlot).w == kBuried; }

// `offset` leads from the probe to a point.
float heightAbove(vec4 wall, vec3 offset) { return wall.w + dot(wall.xyz, offset); }

// It falls to 0 as that point nears one of the probe's walls.
float visibility(vec3 probe, vec3 offset) {
  const float kFadeWidth = 0.3;
  float visible = 1.0;
  for (int i = 0; i < kWallsOfProbe; ++i) {
    vec4 wall = probeEntry(probe, kWallSlot + i);
    if (wall.w == kNoWall) break;
    if (wall.w == kBuried) return wall.x;
    // A trace is left just behind the wall, whose plane may run on past its end.
    float height = heightAbove(wall, offset);
    visible *= saturate(height / kFadeWidth) + 1e-4 * exp2(min(40.0 * height, 0.0));
  }
  return visible;
}
