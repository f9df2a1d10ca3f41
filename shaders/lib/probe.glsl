// A probe is a cube map of the geometry around one reflector, as colour and depth. It leaves out
// the sky, which is sharper in its own map. WebGL2 has no arrays of cube maps, so all the probes'
// faces share one atlas: X, Y and Z across, and the negative faces above the positive.
#include "shared/blocks.glsl"
#include "lib/directions.glsl"

uniform sampler2D uProbeColor;  // Premultiplied: alpha is how much of the texel geometry covers.
uniform sampler2D uProbeDepth;

// Another mirror's colour depends on where it is seen from, so a probe stores its normal instead,
// and in alpha this times (1 + its probe's number).
const float kMirrorMark = -1024.0;

// In texels, and kept half a texel inside the face so that filtering stays on it.
vec2 atlasPosition(vec3 tile, CubePoint point) {
  vec2 onFace = clamp(point.uv * tile.z, 0.5, tile.z - 0.5);
  return tile.xy + vec2(point.axis, point.negative) * tile.z + onFace;
}

// near / depth of what the probe saw there, which is 0 for the sky.
float probeNearness(vec3 tile, CubePoint point) {
  return 1.0 - texelFetch(uProbeDepth, ivec2(atlasPosition(tile, point)), 0).r;
}

vec4 probeTexel(vec3 tile, vec3 direction) {
  vec2 position = atlasPosition(tile, cubePoint(direction));
  vec4 texel = textureLod(uProbeColor, position / vec2(textureSize(uProbeColor, 0)), 0.0);
#ifdef MIRROR_MARKS
  // A mark cannot be blended with a colour or with another mark.
  vec4 nearest = texelFetch(uProbeColor, ivec2(position), 0);
  if (min(texel.a, nearest.a) < 0.0 && abs(texel.a - nearest.a) > 0.5) return nearest;
#endif
  return texel;
}

// What a method makes of a ray.
struct Lookup {
  vec3 direction;  // From the probe's centre: where to read it.
  bool found;      // False if the ray is known to meet nothing.
};
