// Lays a probe over the sky, in a cube map that is then blurred. Alpha is how much of the sky shows.
#include "lib/cube_pass.glsl"
#include "lib/math.glsl"
#include "sky/lookup.glsl"

uniform samplerCube uCubeMap;
uniform float uTexelAngle;
out vec4 outColor;

void main() {
  vec3 direction = texelDirection();
  vec4 captured = texture(uCubeMap, direction);
  outColor = vec4(min(overSky(captured, direction, uTexelAngle), kMaxHalf), 1.0 - captured.a);
}
