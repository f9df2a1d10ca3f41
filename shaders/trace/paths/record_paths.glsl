// Gives the corners of a few paths along one ray, to be drawn: a row for each path and a column for each corner.
// w is 1 on a surface, -1 for a direction into the sky, and 0 once the path has ended.
#include "trace/paths/path.glsl"

uniform vec3 uDirection;
out uvec4 outBits;

int cornersMet = 0;
vec4 wanted = vec4(0.0);

void meetCorner(vec4 corner) {
  if (cornersMet++ == int(gl_FragCoord.x)) wanted = corner;
}

void meetSurface(Path path, Surface s, vec3 albedo) { meetCorner(vec4(s.position, 1.0)); }
void meetSky(Path path, vec3 radiance) { meetCorner(vec4(path.direction, -1.0)); }

void main() {
  startSequence(ivec2(0), int(gl_FragCoord.y));
  tracePath(uEye, uDirection);
  outBits = floatBitsToUint(wanted);
}
