// Varies a material by its maps and gives it its layers, for fragments and traced rays alike.
#include "render/map_layout.glsl"
#include "render/surface.glsl"

// A normal map holds normals in the frame of the tangent, the bitangent and the surface's normal.
vec3 mappedNormal(mat3 worldFromTangent, int map, float scale) {
  vec3 local = 2.0 * readMap(map).xyz - 1.0;
  return normalize(worldFromTangent * vec3(scale * local.xy, max(local.z, 0.05)));
}

vec4 mapOrWhite(int map) { return hasMap(map) ? readMap(map) : vec4(1.0); }

#ifdef LAYERED
// `scale` is the metres in one unit of the mesh.
Layers layersAt(mat3 worldFromTangent, float scale) {
  vec4 specular = detail(kDetailSpecular) * vec4(mapOrWhite(kSpecularColorMap).rgb, mapOrWhite(kSpecularMap).a);
  vec4 volume = detail(kDetailVolume);
  // A map may thin a solid to nothing, but never turns it into a thin wall.
  float thickness = scale * volume.w * max(mapOrWhite(kThicknessMap).g, 1e-4);
  vec4 sheen = detail(kDetailSheen) * vec4(mapOrWhite(kSheenColorMap).rgb, mapOrWhite(kSheenRoughnessMap).a);
  vec3 coat = detail(kDetailCoat).xyz * vec3(mapOrWhite(kClearcoatMap).r, mapOrWhite(kClearcoatRoughnessMap).g, 1.0);
  vec3 coatNormal = hasMap(kClearcoatNormalMap) ? mappedNormal(worldFromTangent, kClearcoatNormalMap, coat.z) : worldFromTangent[2];

  vec3 grain = detail(kDetailAnisotropy).xyz;
  if (hasMap(kAnisotropyMap)) {
    vec3 texel = readMap(kAnisotropyMap).rgb;
    grain = vec3(mat2(grain.xy, -grain.y, grain.x) * (2.0 * texel.rg - 1.0), grain.z * texel.b);
  }
  vec4 film = detail(kDetailIridescence);
  return Layers(specular.rgb, specular.a, volume.rgb, thickness, sheen.rgb, sheen.a, coat.x, coat.y, coatNormal,
                grain.z, worldFromTangent * vec3(grain.xy, 0.0), film.x * mapOrWhite(kIridescenceMap).r, film.y,
                mix(film.z, film.w, mapOrWhite(kIridescenceThicknessMap).g));
}
#endif

void applyMaps(inout Surface s, vec4 tangent, float scale) {
  mat3 worldFromTangent = mat3(tangent.xyz, tangent.w * cross(s.normal, tangent.xyz), s.normal);
  vec4 strengths = detail(kDetailAlpha);
  if (hasMap(kColorMap)) s.material.color *= readMap(kColorMap).rgb;
  if (hasMap(kNormalMap)) s.normal = mappedNormal(worldFromTangent, kNormalMap, strengths.z);
  // glTF packs these into the channels of one picture, which is then read once.
  vec4 finish = mapOrWhite(kRoughnessMap);
  s.material.roughness *= finish.g;
  s.material.metallic *= isSameMap(kMetallicMap, kRoughnessMap) ? finish.b : mapOrWhite(kMetallicMap).b;
  s.occlusion = mix(1.0, isSameMap(kOcclusionMap, kRoughnessMap) ? finish.r : mapOrWhite(kOcclusionMap).r, strengths.w);
  if (hasMap(kEmissiveMap)) s.material.emissive *= readMap(kEmissiveMap).rgb;
#ifdef LAYERED
  s.material.transmission *= mapOrWhite(kTransmissionMap).r;
  s.material.layers = layersAt(worldFromTangent, scale);
#endif
}
