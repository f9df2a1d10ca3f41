// Makes a sphere map: the picture of a mirror ball, for one view, with the probe as its world.
#include "lib/environment.glsl"

in vec2 vUv;
out vec4 outColor;

void main() {
  vec3 direction = sphereMapDirection(vUv) * uSphereMapFromWorld;
  vec3 radiance = probeRadiance(probes[uProbe].center.xyz, direction, skyLevelAcrossPixel(direction));
  outColor = vec4(min(radiance, kMaxHalf), 1.0);
}
