// Casts the rays of some light probes: one row of pixels for each probe, and one pixel for each ray. What
// a ray meets is lit by the lights and by the probes as they were, so each round adds one bounce.
#include "ibl/lookup.glsl"
#include "lib/noise.glsl"
#include "light_probes/gaps.glsl"
#include "light_probes/lookup.glsl"
#include "sky/ground.glsl"
#include "trace/light_sampling.glsl"

uniform int uFirstRow;  // Of the grid's texture.
uniform int uRound;
uniform int uTask;
uniform int uEvenRays;
uniform int uAimedRays;  // These follow the even ones, and are aimed at whatever glows.
uniform vec4 uSun;
uniform vec3 uSunIrradiance;

layout(location = 0) out vec4 outFound;
layout(location = 1) out vec4 outRay;

// One ray stands for a whole cone, so it reads the sky blurred by this roughness. It is that of one mip level.
const float kConeRoughness = 0.3675;
// To a matt surface a mirror seems rough, as it does in the path tracer. That spreads its caustic.
const float kLeastSeenRoughness = 0.65;

const int kPassed = kMoves + kIsSeeThrough;

// The i-th of `count` directions that cover the sphere evenly, as the seeds of a sunflower cover a disc.
vec3 evenDirection(int i, int count, vec2 random) {
  return sampleCap(-1.0, vec2((float(i) + random.x) / float(count), random.y + 0.618034 * float(i))).xzy;
}

vec3 toNeighbour(vec3 probe, int neighbour) {
  int cell = neighbour + int(neighbour >= kNeighbours / 2);  // The middle one of 27 is the probe itself.
  return probePoint(probe + vec3(cell % 3, cell / 3 % 3, cell / 9) - 1.0) - probePoint(probe);
}

bool findSurface(vec3 origin, vec3 direction, out TracedSurface at) {
  const int kMostHoles = 8;
  for (int hole = 0; hole < notUnrolled(kMostHoles); ++hole) {
    if (!castRay(origin, direction, kFar, kPassed)) return false;
    at = surfaceAt(origin + hitDistance * direction, -direction, 0.1 * uGridCorner.w);
    if (at.opacity >= 0.5) break;
    origin = departure(at, direction);
  }
  return true;
}

vec3 reflectedLight(TracedSurface at, float random) {
  Surface s = at.surface;
  if (s.material.model == kUnlit) return vec3(0.0);
  s.material.roughness = max(s.material.roughness, kLeastSeenRoughness);
  if (dot(s.normal, at.faceNormal) < 0.9) s.normal = at.faceNormal;
  Bsdf bsdf = bsdfAt(s.material, s.normal, s.toEye);
  Surroundings around = surroundingsAt(s.position, s.normal, s.toEye);
  vec3 mirrored = prefilteredRadiance(mix(reflect(-s.toEye, s.normal), s.normal, square(bsdf.alpha)), kConeRoughness);
  vec3 radiance = bsdf.albedo.diffuse * within(around, skyDiffuse(s.normal)) +
                  (bsdf.albedo.specular + s.material.reflectivity * float(s.material.model == kPhong)) * within(around, mirrored);

  // The sun gets a shadow ray, and so does one of the lights.
  for (int kind = 0; kind < 1 + min(uLightCount, 1); ++kind) {
    LightSample light = LightSample(uSun.xyz, kFar, uSunIrradiance, 0.0);
    if (kind == 1) light = sampleLights(s, random);
    vec3 unshadowed = light.irradiance * evaluate(bsdf, light.toLight) * saturate(dot(s.normal, light.toLight));
    int manner = kStopsAtAny + kMeetsOnlyCasters + kMoves + kIsPane;
    if (maxOf(unshadowed) > 0.0 && !castRay(departure(at, light.toLight), light.toLight, light.distance, manner)) radiance += unshadowed;
  }
  return radiance;
}

// Both kinds of ray can find a surface that glows, so each counts by the even rays' share of all that go there.
vec3 emittedLight(TracedSurface at, vec3 origin) {
  float even = float(uEvenRays) / (4.0 * kPi);
  float aimed = 0.0;
#ifdef EMITTERS
  aimed = float(uAimedRays) * emitterDensity(at, origin);
#endif
  return emission(at.surface.material) * even / (even + aimed);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  int ray = pixel.x;
  ivec2 texel = ivec2(pixel.y % int(uGridSize.x), uFirstRow + pixel.y / int(uGridSize.x));
  vec3 probe = probeOfTexel(texel);
  vec3 stepOut = uTask == kSteppingOut ? vec3(0.0) : probeEntry(probe, kPlaceSlot).xyz;
  vec3 origin = inWorld(probePoint(probe) + stepOut);
  vec2 random = vec2(randomAt(texel + ivec2(64 * uRound, 0)), randomAt(texel + ivec2(64 * uRound, 4096)));
  outFound = outRay = vec4(0.0);
  if (uTask == kGatheringLight && isBuried(probe)) return;
  if (uTask == kFindingWalls && stepOut == vec3(0.0)) return;  // The first round has found them.

  vec3 direction = uTask != kGatheringLight ? normalize(toNeighbour(probe, ray)) : evenDirection(ray, uEvenRays, random);
  if (uTask == kGatheringLight && ray < uEvenRays && startsOnWall(ray)) origin = inWorld(probePoint(probe) + ontoWallBehind(probe, stepOut, direction));
  float aimedDistance = kFar;
#ifdef EMITTERS
  if (ray >= uEvenRays) {
    LightSample light = sampleEmitters(origin, vec2((float(ray - uEvenRays) + random.x) / float(uAimedRays), fract(random.y + 0.618034 * float(ray))));
    direction = light.toLight;
    aimedDistance = light.distance;
  }
#endif

  TracedSurface at;
  bool meets = findSurface(origin, direction, at);
  float metres = meets ? distance(origin, at.surface.position) : kFar;
  if (uTask != kGatheringLight) {
    // A sheet has no inside to be buried in.
    bool isInside = meets && hitFromBehind && (hitTraits & kIsSheet) == 0;
    bool blocks = metres < uGridCorner.w * length(toNeighbour(probe, ray));
    outFound = vec4(blocks ? at.faceNormal : vec3(0.0), isInside);
    outRay = vec4(blocks ? stepOut + direction * metres / uGridCorner.w : vec3(0.0), blocks);
    return;
  }

  bool isEven = ray < uEvenRays;
  vec3 sky = isEven ? prefilteredRadiance(direction, kConeRoughness) + 1e-4 : vec3(0.0);
  vec3 radiance = sky;
  if (meets) {
#ifdef GROUND
    if (at.surface.material.model == kGround) paintGround(at.surface, prefilteredRadiance(groundDirection(at.surface), kConeRoughness));
#endif
    radiance = isEven || abs(metres / aimedDistance - 1.0) < 0.01 ? emittedLight(at, origin) : vec3(0.0);
    if (isEven) radiance += reflectedLight(at, fract(random.x + 0.7548777 * float(ray)));
  }
  outFound = vec4(clamp(radiance, 0.0, kMaxHalf), !meets);
  outRay = vec4(direction, min(meanOf(sky), kMaxHalf));
}
