// What the path tracer knows of each pixel so far. Not every GPU can draw to 32-bit floats, and half
// floats would soon stop counting new samples, so these are integer textures that hold floats' bits.
#include "lib/math.glsl"

uniform usampler2D uMeans;   // Radiance, and the square of its brightness.
uniform usampler2D uGuides;

// The first surface along the path that is not a mirror. These settle far sooner than the
// light does, so the denoiser can tell an edge from noise.
struct Guides {
  vec3 albedo;  // As seen from the eye. For the sky and what glows, this is their radiance.
  vec3 normal;
  float distance;
};

vec4 meansAt(ivec2 pixel) { return uintBitsToFloat(texelFetch(uMeans, pixel, 0)); }

// Each channel of the albedo shares 32 bits with one of the normal. It is kept in stops, to hold the sun too.
const float kDarkestStop = -16.0, kGuideStops = 44.0;

Guides guidesAt(ivec2 pixel) {
  uvec4 bits = texelFetch(uGuides, pixel, 0);
  vec3 stops = kDarkestStop + kGuideStops / 65535.0 * vec3(ivec3(bits.xyz >> 16));
  return Guides(exp2(stops), vec3(ivec3(bits.xyz & 65535u)) / 32767.0 - 1.0, uintBitsToFloat(bits.w));
}

uvec4 packGuides(Guides g) {
  vec3 albedo = min((log2(max(g.albedo, exp2(kDarkestStop))) - kDarkestStop) / kGuideStops, 1.0);
  vec3 normal = clamp(g.normal, -1.0, 1.0) + 1.0;
  return uvec4(uvec3(round(65535.0 * albedo)) << 16 | uvec3(round(32767.0 * normal)), floatBitsToUint(g.distance));
}
