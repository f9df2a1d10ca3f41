// Traces one more path for each pixel of a strip, and gives the pixel's new means.
#include "trace/paths/estimate.glsl"
#include "trace/paths/path.glsl"

uniform mat3 uRayFromScreen;
uniform int uSample;    // How many the pixel has had.
uniform int uFirstRow;  // Of the strip.

layout(location = 0) out uvec4 outMeans;
layout(location = 1) out uvec4 outGuides;

Guides found = Guides(vec3(0.0), vec3(0.0), 0.0);
bool hasGuides = false;

// A negative albedo stands for a mirror.
void meetSurface(Path path, Surface s, vec3 albedo) {
  if (hasGuides) return;
  hasGuides = albedo.r >= 0.0;
  found = Guides(path.throughput * max(albedo, 0.0), s.normal, found.distance + distance(s.position, path.scatteredAt));
}

void meetSky(Path path, vec3 radiance) {
  if (!hasGuides) found = Guides(path.throughput * radiance, vec3(0.0), 0.0);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy) + ivec2(0, uFirstRow);
  startSequence(pixel, uSample);
  vec2 onScreen = 2.0 * (vec2(pixel) + nextPair()) / vec2(textureSize(uMeans, 0)) - 1.0;
  vec3 radiance = tracePath(uEye, normalize(uRayFromScreen * vec3(onScreen, 1.0)));
  // One NaN would spoil the pixel for good. Some compilers drop isnan, but none can drop a test of the bits.
  if (any(greaterThanEqual(floatBitsToUint(abs(radiance + found.albedo + found.normal)), uvec3(0x7F800000u)))) {
    radiance = vec3(0.0);
    found = Guides(vec3(0.0), vec3(0.0), 0.0);
  }
  vec4 means = vec4(radiance, square(min(meanOf(radiance), 1e15)));

  if (uSample > 0) {
    float share = 1.0 / float(uSample + 1);
    Guides old = guidesAt(pixel);
    vec4 before = meansAt(pixel);
    means = before + share * (means - before);
    // Past this the guides' rounding would outweigh a sample.
    const int kGuideSamples = 256;
    if (uSample >= kGuideSamples) share = 0.0;
    found = Guides(mix(old.albedo, found.albedo, share), mix(old.normal, found.normal, share), mix(old.distance, found.distance, share));
  }
  outMeans = floatBitsToUint(means);
  outGuides = packGuides(found);
}
