// Choosing a direction at random, more often where the material passes more light on.
#include "lib/bsdf.glsl"

// How likely each lobe is to be taken. The diffuse one stands for all that are as wide as it is.
struct Chances {
  float diffuse;
  float specular;
  float glass;
  float coat;
};

Chances chancesOf(Bsdf b) {
  Material m = b.material;
  if (m.model == kPhong) return Chances(1.0 - m.reflectivity, m.reflectivity, 0.0, 0.0);
  vec4 shares = vec4(maxOf(b.albedo.diffuse + b.multipleBounces + b.sheenAlbedo) + 1e-6,
                     maxOf(b.albedo.specular - b.multipleBounces), b.underLayers * glassShare(m), b.coatAlbedo);
  shares /= dot(shares, vec4(1.0));
  return Chances(shares.x, shares.y, shares.z, shares.w);
}

bool hasSharpLobes(Material m) { return m.model == kPhong || m.roughness == 0.0; }

// The chance that sampleBsdf gives a sharp direction.
float sharpChance(Bsdf b) {
  Chances chances = chancesOf(b);
  return hasSharpLobes(b.material) ? chances.specular + chances.glass : 0.0;
}

// The probability, per steradian, that sampleBsdf gives this direction from a lobe that is not sharp.
float pdf(Bsdf b, vec3 toLight) {
  Chances chances = chancesOf(b);
  float nDotL = dot(b.normal, toLight);
  vec3 halfway = normalize(toLight + b.toEye + 1e-9);
  bool isRough = !hasSharpLobes(b.material);
  float density = chances.diffuse * nDotL / kPi;
  if (isRough) density += chances.specular * mirroredDensity(b.facets, b.toEye, halfway);
#ifdef LAYERED
  if (chances.coat > 0.0) density += chances.coat * mirroredDensity(coatFacets(b.material), b.toEye, halfway);
#endif
  if (nDotL <= 0.0) density = 0.0;
#ifdef TRANSMITS
  if (isRough && chances.glass > 0.0) density += chances.glass * roughGlass(b, toLight).w;
#endif
  return density;
}

struct BsdfSample {
  vec3 toLight;
  vec3 weight;    // evaluate * N.L / pdf: what the radiance from there is multiplied by.
  float density;  // The pdf. It is 0 for a sharp lobe, of which `evaluate` and `pdf` know nothing.
};

vec3 transmittedRay(Bsdf b, vec3 normal) { return isThin(b.material) ? -b.toEye : refractRay(-b.toEye, normal, b.eta); }

BsdfSample sampleSharpLobes(Bsdf b, float chance, float random) {
  SharpLobes lobes = sharpLobes(b.material, -b.toEye, b.normal, b.eta);
  float reflecting = maxOf(lobes.reflected) / max(maxOf(lobes.reflected) + maxOf(lobes.transmitted), 1e-6);
  float scale = b.underLayers / chance;
  if (random < reflecting) return BsdfSample(reflectRay(-b.toEye, b.normal), scale * lobes.reflected / reflecting, 0.0);
  return BsdfSample(transmittedRay(b, b.normal), scale * lobes.transmitted / (1.0 - reflecting), 0.0);
}

// Off one microfacet or through it, and then onto the right side of the surface: see roughGlass.
vec3 sampleGlass(Bsdf b, vec3 facet, float random) {
  bool passes = random >= meanOf(glassFresnel(b.material, b.dielectric, -b.toEye, facet, b.eta));
  vec3 direction = passes && !isThin(b.material) ? refractRay(-b.toEye, facet, b.eta) : reflect(-b.toEye, facet);
  return (dot(direction, b.normal) < 0.0) == passes ? direction : reflect(direction, b.normal);
}

// `random` holds three numbers from 0 to 1. The last chooses the lobe.
BsdfSample sampleBsdf(Bsdf b, vec3 random) {
  Chances chances = chancesOf(b);
  float offFacets = chances.glass + chances.specular;
  if (random.z < offFacets && hasSharpLobes(b.material)) return sampleSharpLobes(b, offFacets, random.z / offFacets);

  Microfacets facets = b.facets;
#ifdef LAYERED
  if (random.z >= offFacets) facets = coatFacets(b.material);
#endif
  vec3 facet = sampleVisibleNormal(facets, b.toEye, random.xy);
  vec3 toLight = random.z < offFacets + chances.coat ? reflect(-b.toEye, facet) : sampleCosine(b.normal, random.xy);
  bool isLost = dot(toLight, b.normal) <= 0.0;
#ifdef TRANSMITS
  if (random.z < chances.glass) {
    toLight = sampleGlass(b, facet, random.z / chances.glass);
    isLost = false;
  }
#endif
  float density = max(pdf(b, toLight), 1e-12);
  return BsdfSample(toLight, isLost ? vec3(0.0) : evaluate(b, toLight) * abs(dot(b.normal, toLight)) / density, density);
}
