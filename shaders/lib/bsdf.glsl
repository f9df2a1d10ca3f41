// The one material: how a surface scatters light. Forward and deferred shading, probe capture and the
// tracers all use it, which is why their pictures agree. trace/paths/bsdf_sampling.glsl draws directions from it.
//
// It is shaped like glTF's. A metal reflects in its own colour. A dielectric reflects a little at its
// surface, and the rest enters it, to be scattered back out or, in glass, passed through.
// References: the glTF 2.0 specification, appendix B; Pharr et al., "Physically Based Rendering", chapter 9.
#include "lib/brdf.glsl"
#include "lib/layers.glsl"
#include "lib/microfacets.glsl"
#include "lib/reflect.glsl"
#include "lib/refract.glsl"

// The shading models, in the order of MaterialType, and then the matt one of sky/ground.glsl.
const int kPbr = 0, kPhong = 1, kUnlit = 2, kGround = 3;

struct Material {
  int model;
  vec3 color;
  vec3 emissive;
  float metallic;
  float roughness;
  float edgeTint;      // 1 keeps a metal's colour at grazing angles, where a real one turns white.
  float ior;
  float transmission;
  float dispersion;
  float reflectivity;  // Phong's share of mirror reflection.
#ifdef LAYERED
  Layers layers;
#endif
};

vec3 emission(Material m) {
  return m.model == kUnlit ? m.color : m.model == kPhong ? (1.0 - m.reflectivity) * m.emissive : m.emissive;
}

// The share that a dielectric reflects head on.
float dielectricF0(Material m) { return square((m.ior - 1.0) / (m.ior + 1.0)); }

// What a surface reflects head on and at a grazing angle.
struct Reflectance {
  vec3 f0;
  vec3 f90;
};

// Schlick's curve rises to 1. Where F90 is less, that much of the rise is taken back.
vec3 fresnel(Reflectance r, float cosine) { return fresnelSchlick(r.f0, cosine) - (1.0 - r.f90) * fresnelSchlick(vec3(0.0), cosine); }

Reflectance dielectricReflectance(Material m, float nDotV) {
  Reflectance r = Reflectance(vec3(dielectricF0(m)), vec3(1.0));
#ifdef LAYERED
  r = Reflectance(m.layers.specular * min(r.f0 * m.layers.specularColor, 1.0), vec3(m.layers.specular));
  if (m.layers.iridescence > 0.0) r.f0 = underFilm(m.layers, r.f0, nDotV);
#endif
  return r;
}

Reflectance metalReflectance(Material m, float nDotV) {
  vec3 f0 = m.color;
#ifdef LAYERED
  if (m.layers.iridescence > 0.0) f0 = underFilm(m.layers, f0, nDotV);
#endif
  return Reflectance(f0, mix(vec3(1.0), f0, m.edgeTint));
}

// Of all that is not glass.
Reflectance opaqueReflectance(Material m, Reflectance dielectric, Reflectance metal) {
  float share = 1.0 - m.transmission;
  return Reflectance(mix(share * dielectric.f0, metal.f0, m.metallic), mix(share * dielectric.f90, metal.f90, m.metallic));
}

float glassShare(Material m) { return m.transmission * (1.0 - m.metallic); }

// Light passes a thin wall without being bent.
bool isThin(Material m) {
#ifdef LAYERED
  if (m.layers.thickness == 0.0) return true;
#endif
  return abs(m.ior - 1.0) < 1e-3;
}

// Schlick's formula knows no critical angle, so glass takes Fresnel's own equations. `eta` is the index
// that the ray leaves over the one it enters.
vec3 glassFresnel(Material m, Reflectance dielectric, vec3 incident, vec3 normal, float eta) {
  float cosine = saturate(-dot(incident, normal));
  if (eta * eta * (1.0 - cosine * cosine) >= 1.0) return vec3(1.0);
  vec3 share = vec3(reflectedShare(incident, normal, eta));
#ifdef LAYERED
  vec3 tint = dielectric.f0 - m.layers.specular * dielectricF0(m);
  share = clamp(m.layers.specular * share + (1.0 - grazingWeight(cosine)) * tint, 0.0, 1.0);
#endif
  return share;
}

// ---- A polished surface sends light in just two directions.

struct SharpLobes {
  vec3 reflected;    // The share that follows reflectRay.
  vec3 transmitted;  // The share that follows refractRay.
};

// `normal` faces the incident ray.
SharpLobes sharpLobes(Material m, vec3 incident, vec3 normal, float eta) {
  if (m.model == kPhong) return SharpLobes(vec3(m.reflectivity), vec3(0.0));
  float cosine = saturate(-dot(incident, normal));
  Reflectance dielectric = dielectricReflectance(m, cosine);
  SharpLobes lobes = SharpLobes(fresnel(opaqueReflectance(m, dielectric, metalReflectance(m, cosine)), cosine), vec3(0.0));
#ifdef TRANSMITS
  vec3 share = glassFresnel(m, dielectric, incident, normal, eta);
  lobes.reflected += glassShare(m) * share;
  lobes.transmitted = glassShare(m) * (1.0 - share) * m.color;
#endif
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

vec3 reflectedAlbedo(Reflectance r, vec2 albedo) { return r.f0 * albedo.x + r.f90 * albedo.y; }

// What gets past a dielectric's surface. Its colour goes by the channel that is reflected most.
float enteringShare(Reflectance dielectric, vec2 albedo) { return 1.0 - maxOf(dielectric.f0) * albedo.x - dielectric.f90.x * albedo.y; }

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
  float eta;  // The index on the eye's side over that on the other.
  Reflectance dielectric;
  Reflectance opaque;
  Microfacets facets;
  // These are the shares of even light that reach the eye, by each way.
  Lobes albedo;
  vec3 multipleBounces;  // The part of the specular albedo that has bounced more than once.
  vec3 glassAlbedo;      // Off the surface of glass.
  float coatAlbedo;
  vec3 sheenAlbedo;
  float underLayers;  // What the coat and the sheen leave for all the others.
};

#ifdef LAYERED
// Even a perfect coat is given a little roughness, so that it never needs a ray of its own.
float coatRoughness(Material m) { return max(m.layers.coatRoughness, 0.04); }
Microfacets coatFacets(Material m) { return evenMicrofacets(m.layers.coatNormal, square(coatRoughness(m))); }

void addLayers(inout Bsdf b) {
  Layers layers = b.material.layers;
  vec3 across = cross(b.normal, layers.grain);
  if (layers.anisotropy > 0.0 && dot(across, across) > 1e-8) {
    across = normalize(across);
    b.facets = Microfacets(mat3(cross(across, b.normal), across, b.normal),
                           vec3(mix(b.alpha, 1.0, square(layers.anisotropy)), max(b.alpha, 1e-3), 1.0));
  }
  vec4 coat = microfacetAlbedo(saturate(dot(layers.coatNormal, b.toEye)), coatRoughness(b.material));
  b.coatAlbedo = layers.clearcoat * (kDielectricF0 * coat.x + coat.y);
  vec3 sheen = layers.sheenColor * min(sheenAlbedo(layers.sheenRoughness, b.nDotV), 1.0);
  b.sheenAlbedo = (1.0 - b.coatAlbedo) * sheen;
  b.underLayers = (1.0 - b.coatAlbedo) * (1.0 - maxOf(sheen));
}
#endif

// The table knows only microfacets that are equally rough both ways. These lose about as much.
float tableRoughness(Bsdf b) {
#ifdef LAYERED
  return sqrt(sqrt(0.5 * dot(b.facets.stretch.xy, b.facets.stretch.xy)));
#else
  return b.material.roughness;
#endif
}

Bsdf bsdfAt(Material m, vec3 normal, vec3 toEye) {
  float nDotV = clamp(dot(normal, toEye), 1e-3, 1.0);
  float alpha = square(m.roughness);
  Reflectance dielectric = dielectricReflectance(m, nDotV);
  Reflectance metal = metalReflectance(m, nDotV);
  const vec3 kNone = vec3(0.0);
  Bsdf b = Bsdf(m, normal, toEye, nDotV, alpha, 1.0 / m.ior, dielectric, opaqueReflectance(m, dielectric, metal),
                evenMicrofacets(normal, alpha), Lobes(kNone, kNone), kNone, kNone, 0.0, kNone, 1.0);
  if (m.model == kPhong || m.model == kGround) {
    b.albedo.diffuse = (1.0 - m.reflectivity) * m.color;
  } else if (m.model == kPbr) {
#ifdef LAYERED
    addLayers(b);
#endif
    vec4 albedo = microfacetAlbedo(nDotV, tableRoughness(b));
    // Light that a metal traps is tinted twice on its way out. What a dielectric traps enters it.
    vec3 tint = metal.f0 * mix(metal.f0, metal.f90, albedo.w / (albedo.z + albedo.w));
    if (uMultipleScattering) b.multipleBounces = b.underLayers * m.metallic * trappedShare(albedo.xy) * tint;
    b.albedo.specular = b.underLayers * reflectedAlbedo(b.opaque, albedo.xy) + b.multipleBounces;
    b.albedo.diffuse = b.underLayers * (1.0 - m.metallic) * (1.0 - m.transmission) * enteringShare(dielectric, albedo.xy) * m.color;
    b.glassAlbedo = b.underLayers * glassShare(m) * reflectedAlbedo(dielectric, albedo.xy);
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

#ifdef TRANSMITS
// The light that one microfacet of rough glass turns into this direction, by reflection or else by
// refraction, and in w how likely sampling is to do the same. Walter et al. 2007, equations 13 to 17.
vec4 throughFacet(Bsdf b, vec3 direction, bool passes) {
  bool bends = passes && !isThin(b.material);
  vec3 halfway = normalize((bends ? b.eta : 1.0) * b.toEye + direction + 1e-9);
  if (dot(halfway, b.normal) < 0.0) halfway = -halfway;
  float vDotH = dot(b.toEye, halfway);
  float lDotH = dot(direction, halfway);
  if (vDotH <= 0.0 || (bends && lDotH >= 0.0)) return vec4(0.0);
  float density = mirroredDensity(b.facets, b.toEye, halfway);
  if (bends) density *= -4.0 * vDotH * lDotH / (square(b.eta * vDotH + lDotH) + 1e-12);
  vec3 share = glassFresnel(b.material, b.dielectric, -b.toEye, halfway, b.eta);
  if (passes) share = 1.0 - share;
  return density * vec4(passes ? share * b.material.color : share, meanOf(share));
}

// The same for all microfacets, with the cosine multiplied in. Light that one sends to the wrong side
// of the surface meets another, which is taken to mirror it back, so that none is lost.
vec4 roughGlass(Bsdf b, vec3 toLight) {
  bool passes = dot(b.normal, toLight) < 0.0;
  return throughFacet(b, toLight, passes) + throughFacet(b, reflect(toLight, b.normal), passes);
}
#endif

// For a light above the surface, and without the glass.
Lobes evaluateLobes(Bsdf b, vec3 toLight) {
  Material m = b.material;
  float nDotL = saturate(dot(b.normal, toLight));
  // The two unit vectors span a rhombus. Its diagonal lies along H, and is 2 V.H long.
  vec3 diagonal = toLight + b.toEye;
  float span = sqrt(dot(diagonal, diagonal) + 1e-12);
  float nDotH = saturate(dot(b.normal, diagonal) / span);
  if (m.model == kPhong) return blinnPhong(b, nDotH);
  if (m.model == kGround) return Lobes(b.albedo.diffuse / kPi, vec3(0.0));

  // Light that enters or is trapped leaves by the same rule that it came in by. That keeps the
  // material reciprocal, and a white one loses nothing. Kulla and Conty, "Revisiting Physically
  // Based Shading at Imageworks", 2017.
  vec4 albedo = microfacetAlbedo(nDotL, tableRoughness(b));
  const float kLeastMean = 2e-3;  // Below this the table's half floats are too coarse to divide by.
  Lobes f = Lobes(b.albedo.diffuse * (enteringShare(b.dielectric, albedo.xy) / (kPi * max(enteringShare(b.dielectric, albedo.zw), kLeastMean))),
                  b.multipleBounces * (trappedShare(albedo.xy) / (kPi * max(trappedShare(albedo.zw), kLeastMean))));
#ifdef LAYERED
  if (b.alpha > 0.0) f.specular += b.underLayers * fresnel(b.opaque, 0.5 * span) * facetReflection(b.facets, b.toEye, toLight);
  f.specular += b.sheenAlbedo * sheenLobe(m.layers.sheenRoughness, nDotL, b.nDotV, nDotH) / sheenAlbedo(m.layers.sheenRoughness, b.nDotV);
  f.specular += m.layers.clearcoat * fresnelSchlick(vec3(kDielectricF0), 0.5 * span) * facetReflection(coatFacets(m), b.toEye, toLight);
#else
  if (b.alpha > 0.0) {
    f.specular += fresnel(b.opaque, 0.5 * span) * (distributionGgx(nDotH, b.alpha) * visibilitySmith(nDotL, b.nDotV, b.alpha));
  }
#endif
  return f;
}

// The radiance sent to the eye for each unit of irradiance from one direction. The sharp lobes are
// left out, since no light lies exactly in their direction.
vec3 evaluate(Bsdf b, vec3 toLight) {
  float nDotL = dot(b.normal, toLight);
  Lobes lobes = evaluateLobes(b, toLight);
  vec3 f = nDotL > 0.0 ? lobes.diffuse + lobes.specular : vec3(0.0);
#ifdef TRANSMITS
  if (b.alpha > 0.0 && b.material.transmission > 0.0) {
    f += b.underLayers * glassShare(b.material) * roughGlass(b, toLight).rgb / max(abs(nDotL), 1e-6);
  }
#endif
  return f;
}
