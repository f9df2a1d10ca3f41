// Where a material's maps lie. WebGL2 promises only 16 samplers and a material can have 18 maps, so they
// are the layers of two arrays: one of colours, which are sRGB, and one of plain numbers.
//
// Each map has two entries in the material's details. They hold the rows of its uv transform, with its
// layer (-1 for none) after the first and its sampling bits after the second.
#include "render/constants.glsl"

// In the order of Map.
const int kColorMap = 0, kNormalMap = 1, kMetallicMap = 2, kRoughnessMap = 3, kOcclusionMap = 4, kEmissiveMap = 5,
          kSpecularMap = 6, kSpecularColorMap = 7, kTransmissionMap = 8, kThicknessMap = 9, kClearcoatMap = 10,
          kClearcoatRoughnessMap = 11, kClearcoatNormalMap = 12, kSheenColorMap = 13, kSheenRoughnessMap = 14,
          kAnisotropyMap = 15, kIridescenceMap = 16, kIridescenceThicknessMap = 17;

uniform sampler2DArray uColorMaps;
uniform sampler2DArray uDataMaps;

// render/mesh_maps.glsl defines these for a fragment, and trace/hit_surface.glsl for a ray.
vec4 detail(int entry);
vec4 readMap(int map);  // A map that the material lacks is white.

bool holdsColor(int map) { return map == kColorMap || map == kEmissiveMap || map == kSpecularColorMap || map == kSheenColorMap; }
float layerOf(int map) { return detail(kDetailMaps + 2 * map).w; }
bool hasMap(int map) { return layerOf(map) >= 0.0; }
bool isSameMap(int map, int other) {
  return detail(kDetailMaps + 2 * map) == detail(kDetailMaps + 2 * other) && detail(kDetailMaps + 2 * map + 1) == detail(kDetailMaps + 2 * other + 1);
}
bool samples(int map, int bit) { return (int(detail(kDetailMaps + 2 * map + 1).w) & bit) != 0; }

// `uvs` holds both of the mesh's sets.
vec2 transformed(int map, vec4 uvs) {
  vec3 uv = vec3(samples(map, kMapUsesSecondUvs) ? uvs.zw : uvs.xy, 1.0);
  return vec2(dot(detail(kDetailMaps + 2 * map).xyz, uv), dot(detail(kDetailMaps + 2 * map + 1).xyz, uv));
}

// The arrays repeat and blend, so a map that does otherwise moves the point at which it is read.
// `footprint` is how far the point moves from one pixel to the next.
vec2 wrapped(int map, vec2 point, vec2 footprint, vec2 size) {
  bvec2 mirrors = bvec2(samples(map, kMapMirrors), samples(map, 2 * kMapMirrors));
  bvec2 repeats = not(bvec2(samples(map, kMapClamps + kMapMirrors), samples(map, 2 * (kMapClamps + kMapMirrors))));
  point = mix(point, 1.0 - abs(mod(point, 2.0) - 1.0), mirrors);
  if (samples(map, kMapIsPixelated)) {
    vec2 border = round(point * size);
    point = (border + clamp((point * size - border) / clamp(footprint * size, 1e-3, 1.0), -0.5, 0.5)) / size;
  }
  vec2 margin = clamp(footprint, 0.5 / size, vec2(0.5));
  return mix(clamp(point, margin, 1.0 - margin), point, repeats);
}

// How much of what lies behind is hidden, from the opacity of the mesh's vertices.
float opacityWith(float vertexOpacity) {
  vec2 alpha = detail(kDetailAlpha).xy;
  float opacity = alpha.x * vertexOpacity * readMap(kColorMap).a;
  return alpha.y < 0.0 ? opacity : step(alpha.y, opacity);  // A material that blends has no cutoff.
}
