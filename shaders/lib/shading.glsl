// The light that leaves a surface. Forward drawing, deferred lighting, probe capture and the ray
// tracer all call these functions, which is why their pictures agree.
#include "lib/brdf.glsl"
#include "lib/shadow.glsl"
#include "lib/sky_light.glsl"
#include "lib/surface.glsl"

uniform sampler2D uBrdfTable;

struct Shading {
  vec3 diffuse;
  vec3 specular;
};

// What a surface does to any light, worked out once for all of them.
struct Response {
  vec3 diffuse;      // The share scattered from inside the material.
  vec3 specular;     // The share of even light reflected at its surface.
  vec3 f0;
  vec3 gain;         // Makes up for multiple scattering.
  float nDotV;
  float alpha;
  bool blinnPhong;
};

Response pbrResponse(Surface s) {
  float nDotV = clamp(dot(s.normal, s.toEye), 1e-3, 1.0);
  // One bounce off the microfacets returns F0 x + y of the light.
  vec2 table = textureLod(uBrdfTable, vec2(nDotV, s.roughness), 0.0).rg;
#ifdef SINGLE_SCATTERING
  float lost = 0.0;
#else
  // A white metal must return it all. What is missing bounces again, tinted again. Turquin 2019.
  float lost = 1.0 / (table.x + table.y) - 1.0;
#endif
  float coat = (kDielectricF0 * table.x + table.y) * (1.0 + kDielectricF0 * lost);
  vec3 metal = (s.color * table.x + table.y) * (1.0 + s.color * lost);
  vec3 f0 = mix(vec3(kDielectricF0), s.color, s.metallic);
  // A point light would vanish from a perfect mirror, so its highlight keeps a least size.
  float alpha = max(s.roughness * s.roughness, 0.004);
  return Response(s.color * ((1.0 - s.metallic) * (1.0 - coat)), mix(vec3(coat), metal, s.metallic),
                  f0, 1.0 + f0 * lost, nDotV, alpha, false);
}

Response phongResponse(Surface s) {
  return Response(s.color, vec3(0.0), vec3(kDielectricF0), vec3(1.0), 1.0,
                  max(s.roughness * s.roughness, 0.02), true);
}

vec3 highlight(Surface s, Response r, vec3 toLight, float nDotL) {
  // The two unit vectors span a rhombus. Its diagonal lies along H, and is 2 V.H long.
  vec3 diagonal = toLight + s.toEye;
  float span = sqrt(dot(diagonal, diagonal) + 1e-12);
  float nDotH = saturate(dot(s.normal, diagonal) / span);
  if (r.blinnPhong) {
    float shininess = max(2.0 / (r.alpha * r.alpha) - 2.0, 1.0);
    return r.f0 * ((shininess + 8.0) / (8.0 * kPi) * pow(nDotH, shininess));
  }
  return fresnelSchlick(r.f0, 0.5 * span) *
         (distributionGgx(nDotH, r.alpha) * visibilitySmith(nDotL, r.nDotV, r.alpha));
}

// One light, seen from one point.
struct Incoming {
  vec3 fromLight;
  vec3 toLight;
  float nDotL;
  vec3 irradiance;
};

Incoming incoming(Surface s, PointLight light) {
  vec3 fromLight = s.position - light.position;
  float nearness = inversesqrt(dot(fromLight, fromLight) + 1e-8);
  vec3 toLight = -fromLight * nearness;
  float nDotL = saturate(dot(s.normal, toLight));
  return Incoming(fromLight, toLight, nDotL, light.intensity * (nDotL * nearness * nearness));
}

Incoming shadowed(Surface s, PointLight light, samplerCubeShadow map) {
  Incoming i = incoming(s, light);
  i.irradiance *= lightVisibility(map, i.fromLight, s.normal);
  return i;
}

// Factors that are the same for every light are left for addLights to apply once.
void addLight(inout Shading sum, Surface s, Response r, Incoming i) {
  sum.diffuse += i.irradiance;
  sum.specular += i.irradiance * highlight(s, r, i.toLight, i.nDotL);
}

// GLSL ES cannot index samplers in a loop, so the shadowed lights are written out.
void addLights(inout Shading shading, Surface s, Response r) {
  Shading sum = Shading(vec3(0.0), vec3(0.0));
  int done = 0;
#ifdef SHADOW_0
  addLight(sum, s, r, shadowed(s, lights[0], uShadow0));
  done = 1;
#endif
#ifdef SHADOW_1
  addLight(sum, s, r, shadowed(s, lights[1], uShadow1));
  done = 2;
#endif
#ifdef SHADOW_2
  addLight(sum, s, r, shadowed(s, lights[2], uShadow2));
  done = 3;
#endif
#ifdef SHADOW_3
  addLight(sum, s, r, shadowed(s, lights[3], uShadow3));
  done = 4;
#endif
#ifdef UNSHADOWED_LIGHTS
  int left = lightCount;
  do addLight(sum, s, r, incoming(s, lights[--left]));
  while (left > done);
#endif
  shading.diffuse += sum.diffuse * r.diffuse * (1.0 / kPi);
  shading.specular += sum.specular * r.gain;
}

// `ambient` is skyDiffuse(s.normal). Occlusion dims only the sky: lights have shadows instead.
Shading shadePbr(Surface s, vec3 ambient) {
  Response r = pbrResponse(s);
  // A rough lobe leans from the mirror direction toward the normal. Lagarde and de Rousiers 2014.
  vec3 lobe = mix(reflect(-s.toEye, s.normal), s.normal, r.alpha * r.alpha);
  Shading shading = Shading(r.diffuse * ambient * s.occlusion,
                            r.specular * skySpecular(lobe, s.roughness) * s.occlusion);
  addLights(shading, s, r);
  return shading;
}

// The classic model: Lambert's cosine law and Blinn's highlight.
Shading shadePhong(Surface s, vec3 ambient) {
  Shading shading = Shading(s.color * ambient * s.occlusion, vec3(0.0));
  addLights(shading, s, phongResponse(s));
  return shading;
}

vec3 totalRadiance(Surface s, Shading shading) {
  return s.emissive + shading.diffuse + shading.specular;
}
