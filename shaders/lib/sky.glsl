// The sky: radiance that depends on direction alone.
#include "shared/blocks.glsl"

uniform samplerCube uSky;

// The sky is turned by turning each lookup back, so nothing is baked again.
vec3 skyFromWorld(vec3 d) {
  return vec3(skyTurn.x * d.x - skyTurn.y * d.z, d.y, skyTurn.y * d.x + skyTurn.x * d.z);
}

vec3 worldFromSky(vec3 d) { return skyFromWorld(d.zyx).zyx; }

// The mip level for a pixel that spans this many radians of the sky.
float skyLevel(float spread) { return log2(clamp(spread, 1e-6, 0.1) * skyTexelsPerRadian); }

vec3 skyRadiance(vec3 direction, float level) {
  return skyScale * textureLod(uSky, skyFromWorld(direction), level).rgb;
}
