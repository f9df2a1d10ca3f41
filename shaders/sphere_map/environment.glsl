// Sphere mapping: a mirror shows the texel at which a mirror ball reflects the same direction.
#include "lib/directions.glsl"

uniform sampler2D uSphereMap;
uniform mat3 uMapFromWorld;
uniform float uMapScale;

vec3 environment(vec3 origin, vec3 direction) {
  return uMapScale * textureLod(uSphereMap, sphereMapUv(uMapFromWorld * direction), 0.0).rgb;
}
