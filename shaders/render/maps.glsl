// Varies a material by its maps and gives it its layers, for fragments and traced rays alike.
#include "render/map_layout.glsl"
#include "render/surface.glsl"

// A normal map holds normals in the frame of the tangent, the bitangent and the surface's normal.
vec3 mappedNormal(mat3 worldFromTangent, int map, float scale) {
  vec3 local = 2.0 * readMap(map).xyz - 1.0;
  return normalize(worldFromTangent * vec3(scale * local.xy, max(local.z, 0.05)));
}

#ifdef LAYERED
// `scale` is the metres in one unit of the mesh.
Layers layersAt(mat3 worldFromTangent, float scale) {
  vec4 specular = detail(kDetailSpecular) * vec4(readMap(kSpecularColorMap).rgb, readMap(kSpecularMap).a);
  vec4 volume = detail(kDetailVolume);
  // A map may thin a solid to nothing, but never turns it into a thin wall.
  float thickness = scale * volume.w * max(readMap(kThicknessMap).g, 1e-4);
  vec4 sheen = detail(kDetailSheen) * vec4(readMap(kSheenColorMap).rgb, readMap(kSheenRoughnessMap).a);
  vec3 coat = detail(kDetailCoat).xyz * vec3(readMap(kClearcoatMap).r, readMap(kClearcoatRoughnessMap).g, 1.0);
  vec3 coatNormal = hasMap(kClearcoatNormalMap) ? mappedNormal(worldFromTangent, kClearcoatNormalMap, coat.z) : worldFromTangent[2];

  vec3 grain = detail(kDetailAnisotropy).xyz;
  if (hasMap(kAnisotropyMap)) {
    vec3 texel = readMap(kAnisotropyMap).rgb;
    grain = vec3(mat2(grain.xy, -grain.y, grain.x) * (2.0 * texel.rg - 1.0), grain.z * texel.b);
  }
  vec4 film = detail(kDetailIridescence);
  return Layers(specular.rgb, specular.a, volume.rgb, thickness, sheen.rgb, sheen.a, coat.x, coat.y, coatNormal,
                grain.z, worldFromTangent * vec3(grain.xy, 0.0), film.x * readMap(kIridescenceMap).r, film.y,
                mix(film.z, film.w, readMap(kIridescenceThicknessMap).g));
}
#endif

void applyMaps(inout Surface s, vec4 tangent, float scale) {
  mat3 worldFromTangent = mat3(tangent.xyz, tangent.w * cross(s.normal, tangent.xyz), s.normal);
  vec4 strengths = detail(kDetailAlpha);
  s.material.color *= readMap(kColorMap).rgb;
  if (hasMap(kNormalMap)) s.normal = mappedNormal(worldFromTangent, kNormalMap, strengths.z);
  // glTF packs these into the channels of one picture, which is then read once.
  vec4 finish = readMap(kRoughnessMap);
  s.material.roughness *= finish.g;
  s.material.metallic *= isSameMap(kMetallicMap, kRoughnessMap) ? finish.b : readMap(kMetallicMap).b;
  s.occlusion = mix(1.0, isSameMap(kOcclusionMap, kRoughnessMap) ? finish.r : readMap(kOcclusionMap).r, strengths.w);
  s.material.emissive *= readMap(kEmissiveMap).rgb;
#ifdef LAYERED
  s.material.transmission *= readMap(kTransmissionMap).r;
  s.material.layers = layersAt(worldFromTangent, scale);
#endif
}
