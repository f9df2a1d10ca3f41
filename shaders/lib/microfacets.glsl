// A rough surface as the eye sees it: GGX microfacets, which may be rougher one way than the other.
// Reference: Heitz, "Sampling the GGX Distribution of Visible Normals", 2018.
#include "lib/math.glsl"

struct Microfacets {
  mat3 worldFromTangent;
  vec3 stretch;  // Alpha along each tangent, and 1. Stretched by this, the microfacets form a hemisphere.
};

Microfacets evenMicrofacets(vec3 normal, float alpha) { return Microfacets(basisAround(normal), vec3(alpha, alpha, 1.0)); }

// D, as distributionGgx gives it.
float facetDensity(Microfacets facets, vec3 halfway) {
  vec3 h = halfway * facets.worldFromTangent / facets.stretch;
  return 1.0 / (kPi * facets.stretch.x * facets.stretch.y * square(dot(h, h)));
}

// For a direction: its cosine, and that plus twice the area that other microfacets hide.
vec2 projectedAreas(Microfacets facets, vec3 direction) {
  vec3 local = direction * facets.worldFromTangent;
  return vec2(max(local.z, 1e-3), length(local * facets.stretch));
}

// D G / (4 N.L N.V), as in lib/brdf.glsl.
float facetReflection(Microfacets facets, vec3 toEye, vec3 toLight) {
  vec2 eye = projectedAreas(facets, toEye);
  vec2 light = projectedAreas(facets, toLight);
  return facetDensity(facets, normalize(toEye + toLight)) * 0.5 / (light.x * eye.y + eye.x * light.y);
}

// D G1 / (4 N.V): how likely a direction is when the eye's ray is mirrored in a microfacet that it sees.
float mirroredDensity(Microfacets facets, vec3 toEye, vec3 halfway) {
  vec2 eye = projectedAreas(facets, toEye);
  return facetDensity(facets, halfway) * 0.5 / (eye.x + eye.y);
}

// A point of the unit sphere above the height `lowest`, with all equally likely.
vec3 sampleCap(float lowest, vec2 random) {
  float z = mix(1.0, lowest, random.x);
  return vec3(sqrt(saturate(1.0 - z * z)) * vec2(cos(2.0 * kPi * random.y), sin(2.0 * kPi * random.y)), z);
}

// A direction with density N.L / pi.
vec3 sampleCosine(vec3 normal, vec2 random) { return basisAround(normal) * normalize(vec3(0.0, 0.0, 1.00001) + sampleCap(-1.0, random)); }

// A microfacet's normal, as likely as the eye is to see it.
// Dupuy and Benyoub, "Sampling Visible GGX Normals with Spherical Caps", 2023.
vec3 sampleVisibleNormal(Microfacets facets, vec3 toEye, vec2 random) {
  vec3 eye = normalize(toEye * facets.worldFromTangent * facets.stretch);
  return facets.worldFromTangent * normalize((sampleCap(-eye.z, random) + eye) * facets.stretch + vec3(0.0, 0.0, 1e-9));
}
