// Reads a material's maps at this fragment.
#include "render/constants.glsl"
#include "render/mesh_varyings.glsl"

#ifdef TEXTURED
uniform sampler2D uColorMap;
uniform sampler2D uNormalMap;
uniform sampler2D uMetallicMap;
uniform sampler2D uRoughnessMap;
uniform sampler2D uOcclusionMap;
uniform sampler2D uEmissiveMap;
uniform int uMaps;  // A bit for each of them that the material has.

bool hasMap(int map) { return ((uMaps >> map) & 1) != 0; }

int lastLevel(sampler2D map) {
  vec2 size = vec2(textureSize(map, 0));
  return int(log2(max(size.x, size.y) + 0.5));
}

// On a surface that is seen edge on, one pixel can span a map many times over, and some drivers'
// anisotropic filters then take seconds. Such a pixel shows the map's mean, which is its last mip level.
vec4 readMap(sampler2D map) {
  bool spansMap = any(greaterThan(fwidth(vUv), vec2(1.0)));
  vec4 texel = texture(map, spansMap ? vec2(0.5) : vUv);
  return spansMap ? texelFetch(map, ivec2(0), lastLevel(map)) : texel;
}
#endif

// Call this last. A discarded pixel stops, and its neighbours need it for their derivatives, which is
// also how they choose a mip level.
void discardHoles() {
#ifdef CUT_OUT
  // Discarding turns off early depth testing, so only materials with holes compile it in.
  if (readMap(uColorMap).a < kAlphaCutoff) discard;
#endif
}
