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

Guides guidesAt(ivec2 pixel) {
  uvec4 bits = texelFetch(uGuides, pixel, 0);
  vec2 middle = unpackHalf2x16(bits.y);
  vec3 root = vec3(unpackHalf2x16(bits.x), middle.x);
  return Guides(root * root, vec3(middle.y, unpackHalf2x16(bits.z)), uintBitsToFloat(bits.w));
}

uvec4 packGuides(Guides g) {
  g.albedo = min(sqrt(g.albedo), kMaxHalf);  // A half float could not hold the sun itself.
  return uvec4(packHalf2x16(g.albedo.rg), packHalf2x16(vec2(g.albedo.b, g.normal.x)), packHalf2x16(g.normal.yz), floatBitsToUint(g.distance));
}
