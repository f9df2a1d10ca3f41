// Sums up what cast_rays.glsl has found: after the survey into each probe's walls, and later into its light.
#include "ibl/lookup.glsl"
#include "lib/loops.glsl"
#include "light_probes/grid.glsl"

uniform sampler2DArray uRays;
uniform int uFirstRow;
uniform int uRound;
uniform int uEvenRays;
uniform int uAimedRays;

out vec4 outEntry;

int rayRow;
vec4 foundBy(int ray) { return texelFetch(uRays, ivec3(ray, rayRow, 0), 0); }
vec4 rayAt(int ray) { return texelFetch(uRays, ivec3(ray, rayRow, 1), 0); }

// ---- The survey. A ray that something stopped holds that point, and the normal there.

bool isAlike(vec3 normal, vec3 other) { return dot(normal, other) > 0.7; }

// The nearest surface that faces in none of these three ways.
vec4 nextWall(mat3 known) {
  vec4 wall = vec4(0.0, 0.0, 0.0, kNoWall);
  for (int ray = 0; ray < notUnrolled(kNeighbours); ++ray) {
    vec3 normal = foundBy(ray).xyz;
    float height = -dot(normal, rayAt(ray).xyz);
    bool isKnown = isAlike(normal, known[0]) || isAlike(normal, known[1]) || isAlike(normal, known[2]);
    if (rayAt(ray).w > 0.0 && !isKnown && height < wall.w) wall = vec4(normal, height);
  }
  // A round surface falls away behind its own plane, which must not hide any of it that the probe sees.
  for (int ray = 0; ray < notUnrolled(kNeighbours); ++ray) {
    if (isAlike(foundBy(ray).xyz, wall.xyz)) wall.w = max(wall.w, -dot(wall.xyz, rayAt(ray).xyz));
  }
  return wall;
}

vec4 surveyed(int slot) {
  float inside = 0.0;
  for (int ray = 0; ray < notUnrolled(kNeighbours); ++ray) inside += foundBy(ray).w;
  if (inside > 0.7 * float(kNeighbours)) return vec4(0.0, 0.0, 0.0, kBuried);

  mat3 known = mat3(0.0);
  vec4 first, wall;
  int last = slot == kOverGroundSlot ? 1 : slot - kWallSlot;
  for (int i = 0; i <= last; ++i) {
    wall = nextWall(known);
    if (i == 0) first = wall;
    known = mat3(wall.xyz, known[0], known[1]);
  }
  bool isOverGround = first.y > 0.9999 && abs(first.w - kLift) < 0.01 && wall.w == kNoWall;
  return slot == kOverGroundSlot ? vec4(isOverGround) : wall;
}

// ---- The light. A ray holds its direction and the sky's brightness there, whether it got there or not.

// The sky is not stored but the share of it that gets through. With nothing in the way that is
// exactly 1, however few the rays.
vec4 lightOnFace(vec3 normal) {
  vec3 bounced = vec3(0.0);
  vec3 seenSky = vec3(0.0);
  float wholeSky = 1e-20;
  float cosines = 1e-20;
  for (int ray = 0; ray < uEvenRays + uAimedRays; ++ray) {
    vec4 direction = rayAt(ray);
    vec4 found = foundBy(ray);
    float cosine = max(dot(normal, direction.xyz), 0.0);
    bounced += cosine * (1.0 - found.a) * found.rgb;
    seenSky += cosine * found.a * found.rgb;
    wholeSky += cosine * direction.w;
    if (ray < uEvenRays) cosines += cosine;
  }
  float share = saturate(meanOf(seenSky) / wholeSky);
  // The part of the sky that a window shows has another colour than the whole.
  vec3 sky = skyDiffuse(normal);
  vec3 tint = (1.0 - share) * (seenSky * meanOf(sky) / wholeSky - share * sky);
  return vec4(clamp(bounced / cosines + tint, -kMaxHalf, kMaxHalf), share);
}

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  int slot = slotOfTexel(texel);
  rayRow = (texel.y - uFirstRow) * int(uGridSize.x) + int(probeOfTexel(texel).x);
  outEntry = vec4(0.0);
  if (slot >= kWallSlot) outEntry = uRound == 0 ? surveyed(slot) : texelFetch(uProbeGrid, texel, 0);
  if (slot < kMovedLightSlot && uRound > 0) outEntry = lightOnFace(faceNormal(slot));
}
