// The dynamic cube map, looked up toward the point where the ray meets the walls of a room.
#include "lib/box_projection.glsl"
#include "sky/lookup.glsl"

uniform samplerCube uCubeMap;
uniform vec3 uCenter;
uniform vec3 uRoomMin;
uniform vec3 uRoomMax;

vec3 sampledDirection(vec3 origin, vec3 direction) {
  return projectOnBox(origin, direction, uRoomMin, uRoomMax, uCenter);
}

vec3 environment(vec3 origin, vec3 direction) {
  return overSky(texture(uCubeMap, sampledDirection(origin, direction)), direction, pixelSpread(direction));
}
