// The dynamic cube map: a mirror shows what six cameras at its centre have just seen. The lookup
// ignores where the ray starts, as if everything were infinitely far away.
#include "sky/lookup.glsl"

uniform samplerCube uCubeMap;

vec3 environment(vec3 origin, vec3 direction) {
  return overSky(texture(uCubeMap, direction), direction, pixelSpread(direction));
}
