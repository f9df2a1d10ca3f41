// Makes a sphere map: the picture of a mirror ball, for one view, with a cube map as its world.
#include "lib/directions.glsl"
#include "sky/lookup.glsl"

uniform samplerCube uCubeMap;
uniform mat3 uMapFromWorld;
in vec2 vUv;
out vec4 outColor;

void main() {
  vec3 direction = sphereMapDirection(vUv) * uMapFromWorld;
  outColor = vec4(min(overSky(texture(uCubeMap, direction), direction, pixelSpread(direction)), kMaxHalf), 1.0);
}
