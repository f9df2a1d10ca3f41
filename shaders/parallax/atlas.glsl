// For the parallax search a probe holds the geometry around one reflector, as colour and depth. WebGL2
// has no arrays of cube maps, so the faces of all probes share one atlas: X, Y and Z across, and the
// negative faces above the positive.
//
// Each probe has two layers. The floor and the walls go in the background, apart from the objects in
// the foreground, so that a ray which passes behind an object still finds what is there.
#include "lib/directions.glsl"
#include "render/constants.glsl"

// As src/techniques/parallax/probe_atlas.cpp uploads it.
layout(std140) uniform ProbeBlock {
  vec4 probeCenters[kMaxProbes];  // w is the distance of the near plane.
  vec4 probeTiles[kMaxProbes];    // The corner and size of its faces in the atlas, and 1 / the search's steps.
  vec4 probeSpheres[kMaxProbes];  // The centre and radius of its reflector, if rays meet that exactly.
  vec4 probeTints[kMaxProbes];    // w is the index of refraction, or 0 for a mirror.
  // From the centre, a box around each of its two layers. w is the distance to the layer's nearest point.
  vec4 layerMins[2 * kMaxProbes];
  vec4 layerMaxes[2 * kMaxProbes];
};

uniform sampler2DArray uAtlasColor;  // Premultiplied: alpha is how much of the texel is covered.
uniform sampler2DArray uAtlasDepth;
uniform vec2 uAtlasTexelSize;

// Another mirror's colour depends on where it is seen from, so a probe stores its normal instead.
// Alpha then holds this times (1 + the number of that mirror's probe).
const float kMirrorAlpha = -1024.0;

bool isMirror(vec4 texel) { return texel.a < 0.0; }
int probeOfMirror(vec4 texel) { return int(texel.a / kMirrorAlpha - 0.5); }

// In texels, and kept half a texel inside the face so that filtering stays on it.
vec2 atlasPosition(vec3 tile, CubePoint point) {
  vec2 onFace = clamp(point.uv * tile.z, 0.5, tile.z - 0.5);
  return tile.xy + vec2(point.axis, point.negative) * tile.z + onFace;
}

// near / depth of what the probe saw there, which is 0 for the sky.
float storedInverseDepth(vec2 position, int layer) {
  return 1.0 - texelFetch(uAtlasDepth, ivec3(position, layer), 0).r;
}

vec4 storedColor(vec3 tile, vec3 direction, int layer) {
  vec2 position = atlasPosition(tile, cubePoint(direction));
  vec4 texel = textureLod(uAtlasColor, vec3(position * uAtlasTexelSize, layer), 0.0);
#ifdef SEVERAL_PROBES
  // A mirror's normal cannot be blended with a colour, or with another mirror's.
  vec4 nearest = texelFetch(uAtlasColor, ivec3(position, layer), 0);
  if ((isMirror(texel) || isMirror(nearest)) && abs(texel.a - nearest.a) > 0.5) return nearest;
#endif
  return texel;
}
