// The second pass: each pixel reflects one ray off one of its microfacets. The pixels of a 4x4 block choose
// different ones, which the blur then averages.
// Reference: Stachowiak, "Stochastic Screen-Space Reflections", 2015.
#include "trace/whitted.glsl"

uniform sampler2DArray uSurfaces;
uniform mat3 uRayFromScreen;
uniform mat3 uViewFromWorld;
uniform float uPixelAngle;

in vec2 vUv;
// The radiance that comes from the scene, and the share of the rays that reach the sky. The sky itself
// is added later, from the prefiltered map, which has no noise.
layout(location = 0) out vec4 outLight;
// The normal in view space, 1 / depth, and over how many pixels this ray's light is to be spread.
layout(location = 1) out vec4 outGuide;

vec3 skyAlong(Ray ray) { return prefilteredRadiance(ray.direction, ray.roughness); }

// Sixteen points that cover the square evenly, as do those of each row, column and quarter of the block.
vec2 pointOfPixel(ivec2 pixel) {
  ivec2 inBlock = pixel & 3;
  int rank = 8 * ((inBlock.x ^ inBlock.y) & 1) + 4 * (inBlock.y & 1) + ((inBlock.x ^ inBlock.y) & 2) + (inBlock.y >> 1);
  return vec2((float(rank) + 0.5) / 16.0, fract(0.618034 * float(rank)));
}

vec4 surfaceOf(ivec2 pixel) { return texelFetch(uSurfaces, ivec3(pixel, 0), 0); }

// The angle by which the normal turns from this pixel to the next, on the smoother side.
float turnOfNormal(ivec2 pixel, vec3 normal) {
  vec2 turns;
  for (int axis = 0; axis < 2; ++axis) {
    ivec2 step = ivec2(1 - axis, axis);
    ivec2 last = textureSize(uSurfaces, 0).xy - 1;
    turns[axis] = min(distance(normal, surfaceOf(min(pixel + step, last)).xyz),
                      distance(normal, surfaceOf(max(pixel - step, 0)).xyz));
  }
  return min(0.5 * (turns.x + turns.y), 0.2);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 surface = surfaceOf(pixel);
  outLight = outGuide = vec4(0.0);
  if (surface.w == 0.0) return;
  float inverseDepth = exp2(dot(texelFetch(uSurfaces, ivec3(pixel, 1), 0).xyz, vec3(1.0, 1.0 / 1024.0, 1.0 / 1024.0)));
  vec3 offset = uRayFromScreen * vec3(2.0 * vUv - 1.0, 1.0) / inverseDepth;
  vec3 incident = normalize(offset);
  vec3 normal = normalize(surface.xyz);
  float width = uPixelAngle * length(offset);
  float alpha = square(surface.w);
  float turn = turnOfNormal(pixel, normal);
  float turnOfRay = 2.0 * turn + uPixelAngle;  // Of the mirrored ray, from this pixel to the next.
  bool isFrosted = surface.w < 0.0;

  // A lobe that covers hardly a pixel is left to the blur, since stray rays would show as a grid of dots.
  float scatter = isFrosted ? 1.0 : smoothstep(1.0, 2.0, alpha / turnOfRay);
  facetRandom = pointOfPixel(pixel) * vec2(scatter, 1.0);
  // The triangles that were drawn may lie a little within the true shape, so rays start a pixel away.
  Ray ray = Ray(uEye + offset - 4.0 * width * incident, incident, vec3(1.0), width, uPixelAngle, 0.0, 0);
  if (!isFrosted) {
    ray.origin = uEye + offset + (0.5 + min(100.0 * turn, 1.5)) * width * normal;
    ray.direction = offFacet(incident, normal, surface.w);
    ray.spread += 2.0 * turn + 0.5 * alpha;
    ray.roughness = surface.w;
    ray.depth = 1;
  }
  vec3 radiance = traceColors(ray);
  if (firstDistance < 0.0) return;
  bool reachesSky = firstDistance == kFar && !isFrosted;
  outLight = reachesSky ? vec4(0.0, 0.0, 0.0, 1.0) : vec4(clamp(radiance, 0.0, kMaxHalf), 0.0);

  // The nearer the thing that is reflected, the fewer pixels its blur covers.
  float anglePerPixel = turnOfRay + width / (isFrosted ? distancePastGlass : firstDistance);
  float leastBlur = 0.6 + scatter * min(70.0 * alpha, 0.8);  // Or the pattern of the rays would show.
  outGuide = vec4((uViewFromWorld * normal).xy, inverseDepth, clamp(alpha / anglePerPixel, leastBlur, 3.0));
}
