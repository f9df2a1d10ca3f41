// A probe is a cube map of the geometry around one reflector, as colour and depth. It leaves out
// the sky, which is sharper in its own map. WebGL2 has no arrays of cube maps, so all the probes'
// faces share one atlas: X, Y and Z across, and the negative faces above the positive.
//
// For the parallax search it has layers. Floor and walls go in the backdrop, apart from the props
// before them, so that a ray which passes behind a prop still finds what is there.
#include "shared/blocks.glsl"
#include "lib/directions.glsl"

uniform sampler2DArray uProbeColor;  // Premultiplied: alpha is how much of the texel is covered.
uniform sampler2DArray uProbeDepth;

// Another mirror's colour depends on where it is seen from, so a probe stores its normal instead,
// and in alpha this times (1 + its probe's number).
const float kMirrorMark = -1024.0;

// In texels, and kept half a texel inside the face so that filtering stays on it.
vec2 atlasPosition(vec3 tile, CubePoint point) {
  vec2 onFace = clamp(point.uv * tile.z, 0.5, tile.z - 0.5);
  return tile.xy + vec2(point.axis, point.negative) * tile.z + onFace;
}

// near / depth of what the probe saw there, which is 0 for the sky.
float probeNearness(vec2 position, int layer) {
  return 1.0 - texelFetch(uProbeDepth, ivec3(position, layer), 0).r;
}

vec4 probeTexel(vec3 tile, vec3 direction, int layer) {
  vec2 position = atlasPosition(tile, cubePoint(direction));
  vec4 texel = textureLod(uProbeColor, vec3(position * atlasTexel, layer), 0.0);
#ifdef MIRROR_MARKS
  // A mark cannot be blended with a colour or with another mark.
  vec4 nearest = texelFetch(uProbeColor, ivec3(position, layer), 0);
  if (min(texel.a, nearest.a) < 0.0 && abs(texel.a - nearest.a) > 0.5) return nearest;
#endif
  return texel;
}

// What a ray finds in a probe.
struct Sight {
  vec4 texel;      // All zero if it meets nothing.
  vec3 direction;  // Where that was read, from the probe's centre.
  float reach;     // How far along the ray it lies, or kFar.
};

// A prop's edge is partly clear, and lets what is behind it show.
vec4 over(vec4 front, vec4 behind) {
  return front.a < 0.0 || (behind.a < 0.0 && front.a > 0.5) ? front
       : behind.a < 0.0 ? behind : front + (1.0 - front.a) * behind;
}

// The plain cube map lookup: what the probe's centre sees in a unit direction.
Sight lookFromCenter(int probe, vec3 direction) {
  vec3 tile = probes[probe].tile.xyz;
  CubePoint point = cubePoint(direction);
  vec4 texel = probeTexel(tile, direction, kPropsLayer);
  float nearness = 0.0;
#if defined(NEIGHBOURS) || defined(PROBE_LAYERS)
  nearness = probeNearness(atlasPosition(tile, point), kPropsLayer);
#endif
#ifdef PROBE_LAYERS
  float backdrop = probeNearness(atlasPosition(tile, point), kBackdropLayer);
  if (nearness > 0.0 && backdrop > nearness) texel = vec4(0.0);
  texel = over(texel, probeTexel(tile, direction, kBackdropLayer));
  nearness = max(nearness, backdrop);
#endif
  return Sight(texel, direction, nearness > 0.0 ? probes[probe].center.w / (nearness * point.depth) : kFar);
}
