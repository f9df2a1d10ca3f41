// Sums up what cast_rays.glsl has found: first into each probe's walls, and later into its light.
#include "ibl/lookup.glsl"
#include "lib/loops.glsl"
#include "light_probes/gaps.glsl"

uniform sampler2DArray uRays;
uniform int uFirstRow;
uniform int uTask;
uniform int uEvenRays;
uniform int uAimedRays;

out vec4 outEntry;

int rayRow;
vec4 foundBy(int ray) { return texelFetch(uRays, ivec3(ray, rayRow, 0), 0); }
vec4 rayAt(int ray) { return texelFetch(uRays, ivec3(ray, rayRow, 1), 0); }

// ---- The survey. A ray that something stopped holds that point, and the normal there.

const float kRound = 100.0;  // As a height, it puts a wall out of the way.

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
  return wall;
}

// Of a second point, whose normal has this likeness to the wall's, and which lies `fall` behind its plane.
// A probe that nearly touches a ball sees only a small cap, on which the fall is the radius times 1 - likeness.
bool curvesAway(float likeness, float fall) {
  const float kLargestRadius = 8.0;
  if (likeness < 0.98) return likeness > 0.3 && fall > 0.01;
  return likeness < 0.997 && fall > 0.003 && fall < kLargestRadius * (1.0 - likeness);
}

// A ball is no wall: light goes round it, and its plane would hide the floor beneath it. Any other surface that
// falls away behind its plane pushes that back.
vec4 fittedWall(vec4 wall) {
  float height = wall.w;
  for (int ray = 0; ray < notUnrolled(kNeighbours); ++ray) {
    float likeness = dot(foundBy(ray).xyz, wall.xyz);
    float depth = -dot(wall.xyz, rayAt(ray).xyz);
    if (isAlike(foundBy(ray).xyz, wall.xyz)) height = max(height, depth);
    if (curvesAway(likeness, depth - wall.w)) return vec4(wall.xyz, kRound);
  }
  return vec4(wall.xyz, height);
}

// To just beyond the nearest surface, if that is near at all.
vec3 wayOut() {
  vec3 way = vec3(0.0);
  float shortest = 0.8;
  for (int ray = 0; ray < notUnrolled(kNeighbours); ++ray) {
    vec3 hit = rayAt(ray).xyz;
    if (rayAt(ray).w == 0.0 || foundBy(ray).w == 0.0 || length(hit) > shortest) continue;
    shortest = length(hit);
    way = hit - kClearance * foundBy(ray).xyz;
  }
  return way;
}

// Whether nothing stands between it and the eight neighbours at its own height.
bool seesItsLayer() {
  bool sees = true;
  for (int ray = 0; ray < notUnrolled(kNeighbours); ++ray) sees = sees && !(rayAt(ray).w > 0.0 && rayAt(ray).y == 0.0);
  return sees;
}

// How much a probe counts that stays inside a solid. In a ball it has to, or the shade where that meets the floor
// has an edge. Behind a flat face, as among boxes that touch, it would only leave a dark blotch.
float sayOfBuried() {
  for (int ray = 3; ray < notUnrolled(kNeighbours); ++ray) {
    vec4 found = foundBy(ray);
    // These are the rays beside it and below it.
    bool isFlat = found == foundBy(ray - 1) || found == foundBy(ray - 3);
    if (isFlat && found.w > 0.0 && found.xyz != vec3(0.0)) return 0.0;
  }
  return 0.5;
}

vec4 surveyed(int slot) {
  float inside = 0.0;
  for (int ray = 0; ray < notUnrolled(kNeighbours); ++ray) inside += foundBy(ray).w;
  if (inside > 0.7 * float(kNeighbours)) return slot == kPlaceSlot ? vec4(wayOut(), 0.0) : vec4(sayOfBuried(), 0.0, 0.0, kBuried);

  if (slot == kPlaceSlot) return vec4(0.0, 0.0, 0.0, seesItsLayer());

  mat3 known = mat3(0.0);
  vec4 wall;
  for (int i = kWallSlot; i <= slot; ++i) {
    wall = fittedWall(nextWall(known));
    known = mat3(wall.xyz, known[0], known[1]);
  }
  return wall;
}

// ---- The light. A ray holds its direction and the sky's brightness there, whether it got there or not.

// The sky is not stored but the share of it that gets through. With nothing in the way that is
// exactly 1, however few the rays.
vec4 lightOnFace(vec3 probe, vec3 normal) {
  float ofWalls = sayOfWalls(probe, normal);
  vec3 bounced = vec3(0.0);
  vec3 seenSky = vec3(0.0);
  float wholeSky = 1e-20;
  float cosines = 1e-20;
  for (int ray = 0; ray < uEvenRays + uAimedRays; ++ray) {
    vec4 direction = rayAt(ray);
    vec4 found = foundBy(ray);
    float say = ray >= uEvenRays ? 0.5 : startsOnWall(ray) ? ofWalls : 1.0 - ofWalls;
    float cosine = say * max(dot(normal, direction.xyz), 0.0);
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

// ---- Smoothing. What is left of the rays' noise would show as blotches.

// `sky` is the brightness of the whole sky on that face.
float brightnessOf(vec4 light, float sky) { return meanOf(light.rgb) + sky * light.a; }

bool isInGrid(vec3 probe) { return clamp(probe, vec3(0.0), uGridSize - 1.0) == probe; }

bool canSee(vec3 probe, vec3 other) {
  if (!isInGrid(other) || isBuried(probe) || isBuried(other)) return false;
  vec3 offset = probePoint(other) - probePoint(probe);
  return min(visibility(probe, offset), visibility(other, -offset)) > 0.04;
}

// For a buried probe, which a surface reads where no other is near. The darkest cannot leak light.
vec4 darkestNeighbour(vec3 probe, int face) {
  float sky = meanOf(skyDiffuse(faceNormal(face)));
  vec4 darkest = vec4(0.0);
  float least = kFar;
  for (int side = 0; side < notUnrolled(6); ++side) {
    vec3 other = probe + faceNormal(side);
    if (!isInGrid(other) || side == (face ^ 1)) continue;  // The one behind may be under the floor.
    vec4 light = probeEntry(other, face);
    float brightness = brightnessOf(light, sky);
    if (brightness > least || (brightness == 0.0 && isBuried(other))) continue;
    least = brightness;
    darkest = light;
  }
  return darkest;
}

// Neighbours count in opposite pairs, which leaves an even slope as it is. A pair that differs by more than
// noise would is near an object, and counts less.
vec4 smoothed(vec3 probe, int face) {
  vec3 across = abs(faceNormal(face).yzx), up = across.yzx;
  vec4 own = probeEntry(probe, face);
  float sky = meanOf(skyDiffuse(faceNormal(face)));
  vec4 sum = own;
  float total = 1.0;
  for (int pair = 0; pair < notUnrolled(4); ++pair) {
    vec3 step = pair == 0 ? across : up + float(pair - 2) * across;
    if (!canSee(probe, probe + step) || !canSee(probe, probe - step)) continue;
    vec4 mean = 0.5 * (probeEntry(probe + step, face) + probeEntry(probe - step, face));
    vec2 brightness = vec2(brightnessOf(own, sky), brightnessOf(mean, sky));
    float contrast = (brightness.x - brightness.y) / (abs(brightness.x + brightness.y) + 1e-9);
    float weight = 2.0 / (1.0 + square(square(contrast / 0.1)) + square((mean.a - own.a) / 0.03));
    sum += weight * mean;
    total += weight;
  }
  return sum / total;
}

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  int slot = slotOfTexel(texel);
  vec3 probe = probeOfTexel(texel);
  rayRow = (texel.y - uFirstRow) * int(uGridSize.x) + int(probe.x);
  outEntry = vec4(0.0);
  if (slot >= kWallSlot) {
    bool hasSteppedOut = uTask == kFindingWalls && probeEntry(probe, kPlaceSlot).xyz != vec3(0.0);
    bool isSurveyed = uTask == kSteppingOut || (hasSteppedOut && slot != kPlaceSlot);
    outEntry = isSurveyed ? surveyed(slot) : probeEntry(probe, slot);
  } else if (slot < kMovedLightSlot) {
    if (uTask == kGatheringLight) outEntry = lightOnFace(probe, faceNormal(slot));
    if (uTask == kSmoothing) outEntry = isBuried(probe) ? darkestNeighbour(probe, slot) : smoothed(probe, slot);
  }
}
