// Traces the ray of each pixel.
#include "sky/lookup.glsl"
#include "trace/whitted.glsl"

uniform mat3 uRayFromScreen;
uniform float uPixelAngle;

in vec2 vUv;
out vec4 outColor;

vec3 skyAlong(Ray ray) {
#ifdef SCATTERS
  if (ray.roughness > kLeastRoughness) return prefilteredRadiance(ray.direction, ray.roughness);
#endif
  return skyRadiance(ray.direction, ray.spread);
}

void main() {
  vec3 direction = normalize(uRayFromScreen * vec3(2.0 * vUv - 1.0, 1.0));
  outColor = vec4(clamp(traceColors(Ray(uEye, direction, vec3(1.0), 0.0, uPixelAngle, 0.0, 0)), 0.0, kMaxHalf), 1.0);
}
