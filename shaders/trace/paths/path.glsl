// Follows one path from the eye, choosing its way at random at each surface, and adds up the light that
// it finds. The mean of many paths is the true picture.
// Reference: Kajiya, "The Rendering Equation", 1986.
#include "sky/ground.glsl"
#include "sky/lookup.glsl"
#include "trace/paths/direct_light.glsl"

uniform int uBounces;
uniform bool uRegularizes;
uniform float uPixelAngle;

struct Path {
  vec3 origin;
  vec3 direction;
  vec3 throughput;  // The share of the light found from here on that reaches the eye.
  vec3 radiance;
  int bounces;
  vec3 scatteredAt;    // Where its direction was last chosen,
  float density;       // and how likely that was. It is 0 for the eye and for a sharp lobe.
  float leastDensity;  // Along the whole path.
  float width;         // The pixel's cone is this many metres wide here,
  float spread;        // and opens at this angle.
  vec3 absorption;     // Of the glass that it is in.
  int channel;         // The one colour that is left after glass has split them, or -1.
};

// The program that includes this file defines these, to learn where the path went.
void meetSurface(Path path, Surface s, vec3 albedo);
void meetSky(Path path, vec3 radiance);

// A path that has scattered widely would almost never hit the sun by way of a mirror. From then on
// surfaces count as rough, so that aiming at the sun works there too. Kaplanyan and Dachsbacher 2013.
float leastRoughness(Path path) {
  return uRegularizes && path.leastDensity < 1.0 ? sqrt(0.5 * sqrt(1.0 - path.leastDensity)) : 0.0;
}

Bsdf bsdfFor(inout Path path, inout TracedSurface at) {
  // A mapped normal can face away from the ray, which would then see nothing.
  float facing = dot(at.surface.normal, at.surface.toEye);
  if (facing < 0.01) at.surface.normal = normalize(at.surface.normal + (0.01 - facing) * at.surface.toEye);

  Material m = at.surface.material;
  if (!isPane(m)) m.roughness = max(m.roughness, leastRoughness(path));
  if (m.roughness < 0.02) m.roughness = 0.0;  // Floats cannot hold a narrower lobe.
#ifdef LAYERED
  m.layers.coatRoughness = max(m.layers.coatRoughness, leastRoughness(path));
  if (m.layers.anisotropy > 0.0) m.roughness = max(m.roughness, 0.02);
#endif
#ifdef TRANSMITS
  bool isSolidGlass = m.transmission > 0.0 && !isThin(m);
  if (isSolidGlass && m.dispersion > 0.0 && path.channel < 0) {
    path.channel = int(3.0 * nextNumber());
    path.throughput *= 3.0 * channelColor(path.channel);
  }
  if (path.channel >= 0) m.ior = channelIor(m.ior, m.dispersion, path.channel);
#endif
  Bsdf bsdf = bsdfAt(m, at.surface.normal, at.surface.toEye);
#ifdef TRANSMITS
  if (isSolidGlass && hitFromBehind) {
    bsdf.eta = m.ior;
    bsdf.material.color = mix(m.color, vec3(1.0), glassShare(m));  // It was tinted on the way in.
  }
#endif
  return bsdf;
}

// The textbook's first two ways to choose a direction, which know nothing of the material.
BsdfSample sampleBlindly(Bsdf bsdf, vec3 random) {
  bool isUniform = uSampling == kPathtracedSamplingUniform;
  vec3 toLight = isUniform ? basisAround(bsdf.normal) * sampleCap(0.0, random.xy) : sampleCosine(bsdf.normal, random.xy);
  float cosine = max(dot(bsdf.normal, toLight), 1e-6);
  float density = (isUniform ? 0.5 : cosine) / kPi * (1.0 - sharpChance(bsdf));
  if (bsdf.material.transmission > 0.0) {
    density *= 0.5;
    if (random.z < 0.5) toLight = -toLight;
  }
  return BsdfSample(toLight, evaluate(bsdf, toLight) * cosine / density, density);
}

// Sends the path on from a surface. False if it ends there.
bool scatter(inout Path path, TracedSurface at, Bsdf bsdf, bool fromBehind) {
  vec3 random = vec3(nextPair(), nextNumber());
  BsdfSample chosen = sampleBsdf(bsdf, random);
  float likelihood = chosen.density;
#ifdef BLIND_SAMPLING
  if (chosen.density > 0.0) chosen = sampleBlindly(bsdf, vec3(random.xy, nextNumber()));
  // Regularising goes by the material, so that all ways of sampling reach the same picture.
  if (chosen.density > 0.0) likelihood = max(pdf(bsdf, chosen.toLight), 1e-12);
#endif
  bool passes = dot(chosen.toLight, bsdf.normal) < 0.0;
  if (!isOnRightSide(at, chosen.toLight)) chosen.toLight = reflect(chosen.toLight, at.faceNormal);

  // Shadow rays pass a pane too, so it does not count as a new choice.
  if (!(passes && chosen.density == 0.0 && isPane(at.surface.material))) {
    path.scatteredAt = at.surface.position;
    path.density = chosen.density;
    path.spread += (passes ? 0.3 : 2.0) * path.width * at.curvature;
  }
  if (likelihood > 0.0) path.leastDensity = min(path.leastDensity, likelihood);
#ifdef LAYERED
  if (passes && !isThin(bsdf.material)) path.absorption = fromBehind ? vec3(0.0) : bsdf.material.layers.absorption;
#endif
  path.origin = departure(at, chosen.toLight);
  path.direction = chosen.toLight;
  path.throughput *= chosen.weight;

  // Russian roulette: a dim path ends by chance, and those that go on count for the others.
  float survival = ++path.bounces < 2 ? 1.0 : min(2.0 * maxOf(path.throughput), 1.0);
  bool survives = maxOf(path.throughput) > 0.0 && nextNumber() < survival;
  path.throughput /= max(survival, 1e-20);
  return survives;
}

void leaveScene(inout Path path) {
  vec3 radiance = skyRadiance(path.direction, path.leastDensity < kFar ? 0.0 : path.spread);
  meetSky(path, radiance);
  if (path.density > 0.0) radiance *= materialShare(path.density, skyDensity(path.direction));
  path.radiance += path.throughput * radiance;
}

// False if the path ends there.
bool meet(inout Path path, TracedSurface at) {
  vec3 emitted = emission(at.surface.material);
#ifdef EMITTERS
  if (path.density > 0.0) emitted *= materialShare(path.density, emitterDensity(at, path.scatteredAt));
#endif
  path.radiance += path.throughput * emitted;

  bool fromBehind = hitFromBehind;
  Bsdf bsdf = bsdfFor(path, at);
  bool isSharp = sharpChance(bsdf) > 0.9999;
  vec3 albedo = bsdf.albedo.diffuse + bsdf.albedo.specular + bsdf.coatAlbedo + bsdf.sheenAlbedo + glassShare(bsdf.material);
  meetSurface(path, at.surface, isSharp && bsdf.material.transmission == 0.0 ? vec3(-1.0) : albedo + emission(at.surface.material));
  if (path.bounces == uBounces || bsdf.material.model == kUnlit) return false;

  if (!isSharp) path.radiance += path.throughput * directLight(at, bsdf);
  return scatter(path, at, bsdf, fromBehind);
}

vec3 tracePath(vec3 origin, vec3 direction) {
  // The samples are spread over the pixel already, so each needs only half of its cone.
  Path path = Path(origin, direction, vec3(1.0), vec3(0.0), 0, origin, 0.0, kFar, 0.0, 0.5 * uPixelAngle, vec3(0.0), -1);
  const int kMostHoles = 64;
  for (int segment = 0; segment <= uBounces + kMostHoles; ++segment) {
    if (!castRay(path.origin, path.direction, kFar, path.bounces == 0 ? kSkipsBackFaces : 0)) {
      leaveScene(path);
      break;
    }
    path.width += hitDistance * path.spread;
    path.throughput *= exp(-path.absorption * hitDistance);
    TracedSurface at = surfaceAt(path.origin + hitDistance * path.direction, -path.direction, path.width);
#ifdef GROUND
    if (at.surface.material.model == kGround) paintGround(at.surface, skyRadiance(groundDirection(at.surface), 0.5 * uPixelAngle));
#endif
#ifdef CUT_OUT
    if (nextNumber() >= at.opacity) {
      path.origin = departure(at, path.direction);
      continue;
    }
#endif
    if (!meet(path, at)) break;
  }
  return path.radiance;
}
