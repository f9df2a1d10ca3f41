// Lays a probe over the sky in a real cube map, which can be mipmapped and blurred. Alpha is how
// much of the sky shows.
#include "lib/cube_pass.glsl"
#include "lib/environment.glsl"

uniform float uLevel;
out vec4 outColor;

void main() {
  vec3 direction = texelDirection();
  Sight sight = lookFromCenter(uProbe, direction);
  vec4 texel = sight.texel;
  // So blurred a reflection needs no more of another mirror than the sky in it.
  Bounce bounce = findBounce(uProbe, sight, vec3(0.0), direction);
  float shows = 1.0 - texel.a;
  vec3 tint = vec3(shows);
  if (bounce.probe >= 0) {
    direction = reflectRay(direction, bounce.normal);
    texel = vec4(0.0);
    tint = probes[bounce.probe].tint.rgb;
    shows = 0.0;
  }
  outColor = vec4(min(texel.rgb + tint * skyRadiance(direction, uLevel), kMaxHalf), shows);
}
