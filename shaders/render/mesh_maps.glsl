// Reads a material's maps at this fragment.
#include "render/map_layout.glsl"
#include "render/mesh_varyings.glsl"

#ifdef TEXTURED
uniform vec4 uDetails[kDetailEntries];

vec4 detail(int entry) { return uDetails[entry]; }

vec4 readLayer(sampler2DArray maps, int map) {
  vec2 size = vec2(textureSize(maps, 0).xy);
#ifdef PLACED_MAPS
  vec2 point = transformed(map, vUvs);
  vec2 footprint = fwidth(point);
  point = wrapped(map, point, footprint, size);
#else
  vec2 point = vUvs.xy;
  vec2 footprint = fwidth(point);
#endif
  // On a surface that is seen edge on, one pixel can span a map many times over, and some drivers'
  // anisotropic filters then take seconds. Such a pixel shows the map's mean: a point that moves by one whole
  // map each way reads the last mip level.
  bool spansMap = any(greaterThan(footprint, vec2(1.0)));
  return texture(maps, vec3(spansMap ? gl_FragCoord.xy : point, layerOf(map)));
}

vec4 readMap(int map) {
  return !hasMap(map) ? vec4(1.0) : holdsColor(map) ? readLayer(uColorMaps, map) : readLayer(uDataMaps, map);
}
#else
vec4 detail(int entry) { return vec4(-1.0); }
vec4 readMap(int map) { return vec4(1.0); }
#endif

float fragmentOpacity() {
#ifdef CUT_OUT
  return opacityWith(vOpacity);
#else
  return 1.0;
#endif
}

// Call this last. A discarded pixel stops, and its neighbours need it for their derivatives, which is
// also how they choose a mip level.
void discardBelow(float leastOpacity) {
#ifdef CUT_OUT
  // Discarding turns off early depth testing, so only materials with holes compile it in.
  if (fragmentOpacity() < leastOpacity) discard;
#endif
}

// For passes that cannot blend.
void discardHoles() { discardBelow(0.5); }
