// The skybox's fragment shader when its cube map is a probe: the scene itself becomes the sky.
#include "lib/environment.glsl"
#include "lib/output.glsl"

in vec3 vDirection;
out vec4 outColor;

void main() {
  // skybox.glsl has turned the direction into the sky's frame, and a probe is in the world's.
  vec3 direction = normalize(worldFromSky(vDirection));
  outColor = encodeOutput(probeRadiance(probes[uProbe].center.xyz, direction, 0.0));
}
