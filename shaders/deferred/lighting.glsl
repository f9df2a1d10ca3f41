// The second half of deferred shading: light each visible pixel once, however many triangles
// were drawn over it.
#include "render/output.glsl"
#include "render/shade.glsl"

uniform sampler2D uAlbedo;
uniform sampler2D uNormal;
uniform sampler2D uEmissive;
uniform sampler2D uDepth;
uniform vec3 uEye;
uniform float uNear;
uniform mat3 uRayFromScreen;  // Gives the ray through a pixel, one metre deep.

in vec2 vUv;
out vec4 outColor;

vec3 radianceAt(ivec2 pixel, float inverseDepth) {
  vec3 ray = uRayFromScreen * vec3(2.0 * vUv - 1.0, 1.0);
  vec4 albedo = texelFetch(uAlbedo, pixel, 0);
  vec4 normal = texelFetch(uNormal, pixel, 0);
  vec4 emissive = texelFetch(uEmissive, pixel, 0);
  Material m = plainMaterial(kPbr, albedo.rgb, vec4(emissive.rgb, 0.0), vec3(emissive.a, normal.a, 0.0), vec3(kCommonIor, 0.0, 0.0));
  Surface s = Surface(uEye + ray / inverseDepth, normalize(normal.xyz), -normalize(ray), m, albedo.a);
  return shade(s, uEye, inverseDepth, skyDiffuse(s.normal), vec3(0.0));
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float inverseDepth = (1.0 - texelFetch(uDepth, pixel, 0).r) / uNear;
  // The sky has no surface. A driver may run on past `discard`, so the rest is in an `else`.
  if (inverseDepth == 0.0) discard;
  else outColor = encodeOutput(radianceAt(pixel, inverseDepth));
}
