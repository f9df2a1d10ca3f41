// One face of a probe in the atlas, for the inspector: see render/texture_values.glsl.
#include "parallax/atlas.glsl"

uniform int uProbe;
uniform int uLayer;  // -1 for both together.

// The edge of an object in the foreground is partly clear, and lets the background show.
vec4 over(vec4 front, vec4 behind) {
  if (isMirror(front) || isMirror(behind)) return isMirror(front) || front.a > 0.5 ? front : behind;
  return front + (1.0 - front.a) * behind;
}

vec4 trueValue(vec2 uv) {
  vec3 tile = probeTiles[uProbe].xyz;
  vec3 direction = faceDirection(uv);
  if (uLayer >= 0) return storedColor(tile, direction, uLayer);

  vec2 position = atlasPosition(tile, cubePoint(direction));
  float foreground = storedInverseDepth(position, kForegroundLayer);
  float background = storedInverseDepth(position, kBackgroundLayer);
  float nearest = max(foreground, background);
  if (uKind == kDistance) {
    return vec4(vec3(nearest > 0.0 ? probeCenters[uProbe].w / nearest * length(direction) : 0.0), 1.0);
  }
  vec4 behind = storedColor(tile, direction, kBackgroundLayer);
  bool isHidden = foreground > 0.0 && background > foreground;
  return isHidden ? behind : over(storedColor(tile, direction, kForegroundLayer), behind);
}
