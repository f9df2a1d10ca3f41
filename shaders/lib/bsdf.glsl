// The one material: how a surface scatters light. Forward and deferred shading, probe capture and the
// ray tracer all use it, which is why their pictures agree.
//
// It is shaped like glTF's. A metal reflects in its own colour. A dielectric reflects a little at its
// surface, and the rest enters it, to be scattered back out or, in glass, passed through.
// References: the glTF 2.0 specification, appendix B; Pharr et al., "Physically Based Rendering", chapter 9.
#include "lib/brdf.glsl"
#include "lib/reflect.glsl"
#include "lib/refract.glsl"

// The shading models, in the order of MaterialType.
const int kPbr = 0, kPhong = 1, kUnlit = 2;

struct Material {
  int model;
  vec3 color;
  vec3 emissive;
  float metallic;
  float roughness;
  float edgeTint;      // 1 keeps a metal's colour at grazing angles, where a real one turns white.
  float ior;
  float transmission;  // Only a polished surface transmits.
  float dispersion;
  float reflectivity;  // Phong's share of mirror reflection.
};

vec3 emission(Material m) {
  return m.model == kUnlit ? m.color : m.model == kPhong ? (1.0 - m.reflectivity) * m.emissive : m.emissive;
}

// The share that a dielectric reflects head on.
float dielectricF0(Material m) { return square((m.ior - 1.0) / (m.ior + 1.0)); }

vec3 fresnel(Material m, float cosine) {
  vec3 f0 = mix(vec3(dielectricF0(m)), m.color, m.metallic);
  return mix(fresnelSchlick(f0, cosine), f0, m.edgeTint);
}

// ---- A polished surface sends light in just two directions.

struct SharpLobes {
  vec3 reflected;    // The share that follows reflectRay.
  vec3 transmitted;  // The share that follows refractRay.
};

// `normal` faces the incident ray, and `eta` is the index that the ray leaves over the one it enters.
SharpLobes sharpLobes(Material m, vec3 incident, vec3 normal, float eta) {
  if (m.model == kPhong) return SharpLobes(vec3(m.reflectivity), vec3(0.0));
  float cosine = saturate(-dot(incident, normal));
  SharpLobes lobes = SharpLobes(fresnel(m, cosine), vec3(0.0));
  if (m.transmission > 0.0) {
    // Schlick's formula knows no critical angle, so glass takes Fresnel's own equations.
    bool isTrapped = eta * eta * (1.0 - cosine * cosine) >= 1.0;
    float share = isTrapped ? 1.0 : reflectedShare(incident, normal, eta);
    float glass = m.transmission * (1.0 - m.metallic);
    lobes.reflected += glass * (share - fresnelSchlick(vec3(dielectricF0(m)), cosine));
    lobes.transmitted = glass * (1.0 - share) * m.color;
  }
  return lobes;
}

// ---- A rough surface, and the inside of a dielectric, spread it over all directions.

uniform sampler2D uBrdfTable;
uniform bool uMultipleScattering;

// Of the light that arrives at this angle, one bounce off the microfacets returns F0 x + F90 y.
// z and w are the means of x and y over all angles.
vec4 microfacetAlbedo(float cosine, float roughness) {
  return textureLod(uBrdfTable, vec2(cosine, roughness), 0.0);
}

// What gets past a dielectric's surface.
float enteringShare(Material m, vec2 albedo) { return 1.0 - dielectricF0(m) * albedo.x - albedo.y; }

// What meets a second microfacet instead of leaving after the first.
float trappedShare(vec2 albedo) { return max(1.0 - albedo.x - albedo.y, 0.0); }

struct Lobes {
  vec3 diffuse;
  vec3 specular;
};

// A material at one point, seen from one direction.
struct Bsdf {
  Material material;
  vec3 normal;
  vec3 toEye;
  float nDotV;
  float alpha;
  Lobes albedo;          // The share of even light that reaches the eye.
  vec3 multipleBounces;  // The part of the specular albedo that has bounced more than once.
};

Bsdf bsdfAt(Material m, vec3 normal, vec3 toEye) {
  float nDotV = clamp(dot(normal, toEye), 1e-3, 1.0);
  Bsdf b = Bsdf(m, normal, toEye, nDotV, square(m.roughness), Lobes(vec3(0.0), vec3(0.0)), vec3(0.0));
  if (m.model == kPhong) {
    b.albedo.diffuse = (1.0 - m.reflectivity) * m.color;
  } else if (m.model == kPbr) {
    vec4 albedo = microfacetAlbedo(nDotV, m.roughness);
    vec3 f0 = mix(vec3(dielectricF0(m)), m.color, m.metallic);
    vec3 f90 = mix(vec3(1.0), f0, m.edgeTint);
    // Light that a metal traps is tinted twice on its way out. What a dielectric traps enters it.
    vec3 tint = m.color * mix(m.color, f90, albedo.w / (albedo.z + albedo.w));
    if (uMultipleScattering) b.multipleBounces = m.metallic * trappedShare(albedo.xy) * tint;
    b.albedo.specular = f0 * albedo.x + f90 * albedo.y + b.multipleBounces;
    b.albedo.diffuse = (1.0 - m.metallic) * (1.0 - m.transmission) * enteringShare(m, albedo.xy) * m.color;
  }
  return b;
}

// The historical model: Lambert's matt surface, with Blinn's highlight added on top.
Lobes blinnPhong(Bsdf b, float nDotH) {
  // This exponent gives the highlight the width of GGX's. Walter et al. 2007.
  float shininess = max(2.0 / square(max(b.alpha, 0.02)) - 2.0, 1.0);
  float highlight = kDielectricF0 * (shininess + 8.0) / (8.0 * kPi) * pow(nDotH, shininess);
  return Lobes(b.albedo.diffuse / kPi, vec3((1.0 - b.material.reflectivity) * highlight));
}

// For a light above the surface.
Lobes evaluateLobes(Bsdf b, vec3 toLight) {
  Material m = b.material;
  float nDotL = saturate(dot(b.normal, toLight));
  // The two unit vectors span a rhombus. Its diagonal lies along H, and is 2 V.H long.
  vec3 diagonal = toLight + b.toEye;
  float span = sqrt(dot(diagonal, diagonal) + 1e-12);
  float nDotH = saturate(dot(b.normal, diagonal) / span);
  if (m.model == kPhong) return blinnPhong(b, nDotH);

  // Light that enters or is trapped leaves by the same rule that it came in by. That keeps the
  // material reciprocal, and a white one loses nothing. Kulla and Conty, "Revisiting Physically
  // Based Shading at Imageworks", 2017.
  vec4 albedo = microfacetAlbedo(nDotL, m.roughness);
  const float kLeastMean = 2e-3;  // Below this the table's half floats are too coarse to divide by.
  Lobes f = Lobes(b.albedo.diffuse * (enteringShare(m, albedo.xy) / (kPi * enteringShare(m, albedo.zw))),
                  b.multipleBounces * (trappedShare(albedo.xy) / (kPi * max(trappedShare(albedo.zw), kLeastMean))));
  if (b.alpha > 0.0) {
    f.specular += fresnel(m, 0.5 * span) * (distributionGgx(nDotH, b.alpha) * visibilitySmith(nDotL, b.nDotV, b.alpha));
  }
  return f;
}

// The radiance sent to the eye for each unit of irradiance from one direction. The sharp lobes are
// left out, since no light lies exactly in their direction.
vec3 evaluate(Bsdf b, vec3 toLight) {
  Lobes f = evaluateLobes(b, toLight);
  return dot(b.normal, toLight) > 0.0 ? f.diffuse + f.specular : vec3(0.0);
}

// ---- Choosing a direction at random, more often where more light comes from.

// The chance of taking the specular lobe, be it rough or sharp, rather than the diffuse one.
float specularChance(Bsdf b) {
  Material m = b.material;
  if (m.model == kPhong) return m.reflectivity;
  float specular = maxOf(b.albedo.specular - b.multipleBounces) + m.transmission * (1.0 - m.metallic);
  return specular / max(specular + maxOf(b.albedo.diffuse + b.multipleBounces), 1e-6);
}

bool hasSharpLobes(Material m) { return m.model == kPhong || m.roughness == 0.0; }

// The probability, per steradian, that sampleBsdf gives this direction from a lobe that is not sharp.
float pdf(Bsdf b, vec3 toLight) {
  float nDotL = dot(b.normal, toLight);
  if (nDotL <= 0.0) return 0.0;
  float chance = specularChance(b);
  float density = (1.0 - chance) * nDotL / kPi;
  if (hasSharpLobes(b.material)) return density;
  // D G1 / (4 N.V): the microfacets that the eye can see. Heitz 2018, equation 17.
  float nDotH = saturate(dot(b.normal, normalize(toLight + b.toEye)));
  float masking = b.nDotV + sqrt(mix(square(b.nDotV), 1.0, square(b.alpha)));
  return density + chance * distributionGgx(nDotH, b.alpha) * 0.5 / masking;
}

// A point of the unit sphere above the height `lowest`, with all equally likely.
vec3 sampleCap(float lowest, vec2 random) {
  float z = mix(1.0, lowest, random.x);
  return vec3(sqrt(saturate(1.0 - z * z)) * vec2(cos(2.0 * kPi * random.y), sin(2.0 * kPi * random.y)), z);
}

// A microfacet's normal, as likely as the eye is to see it. Stretched by 1 / alpha, the microfacets
// form a hemisphere. Dupuy and Benyoub, "Sampling Visible GGX Normals with Spherical Caps", 2023.
vec3 sampleVisibleNormal(Bsdf b, vec2 random) {
  mat3 worldFromTangent = basisAround(b.normal);
  vec3 stretch = vec3(b.alpha, b.alpha, 1.0);
  vec3 toEye = normalize(b.toEye * worldFromTangent * stretch);
  return worldFromTangent * normalize((sampleCap(-toEye.z, random) + toEye) * stretch);
}

struct BsdfSample {
  vec3 toLight;
  vec3 weight;   // evaluate * N.L / pdf: what the radiance from there is multiplied by.
  bool isSharp;  // Then `evaluate` and `pdf` know nothing of this direction.
};

// `random` holds three numbers from 0 to 1, and `eta` is as for sharpLobes.
BsdfSample sampleBsdf(Bsdf b, float eta, vec3 random) {
  float chance = specularChance(b);
  if (random.z < chance && hasSharpLobes(b.material)) {
    SharpLobes lobes = sharpLobes(b.material, -b.toEye, b.normal, eta);
    float reflecting = maxOf(lobes.reflected) / max(maxOf(lobes.reflected) + maxOf(lobes.transmitted), 1e-6);
    if (random.x < reflecting) {
      return BsdfSample(reflectRay(-b.toEye, b.normal), lobes.reflected / (chance * reflecting), true);
    }
    return BsdfSample(refractRay(-b.toEye, b.normal, eta), lobes.transmitted / (chance * (1.0 - reflecting)), true);
  }
  // The normal plus any unit vector gives a direction with density N.L / pi.
  vec3 toLight = random.z < chance ? reflect(-b.toEye, sampleVisibleNormal(b, random.xy))
                                   : normalize(b.normal + 0.99999 * sampleCap(-1.0, random.xy));
  float density = pdf(b, toLight);
  vec3 weight = density > 0.0 ? evaluate(b, toLight) * dot(b.normal, toLight) / density : vec3(0.0);
  return BsdfSample(toLight, weight, false);
}
