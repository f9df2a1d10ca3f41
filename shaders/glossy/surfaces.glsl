// The first pass of glossy reflections: the normal and roughness of each pixel that needs a ray.
#include "glossy/strength.glsl"
#include "render/mesh_surface.glsl"

uniform bool uIsFrosted;

// A roughness of 0 asks for no ray, and a negative one for a ray that goes into the surface.
layout(location = 0) out vec4 outSurface;
// The logarithm of 1 / depth, in three parts, since one half float is too coarse. The depth buffer would
// take a sampler, and the rays have none to spare.
layout(location = 1) out vec4 outDepth;

void main() {
  Surface s = fragmentSurface();
  float roughness = max(s.material.roughness, 0.01);
  outSurface = vec4(s.normal, uIsFrosted ? -roughness : glossyStrength(s.material) > 0.0 ? roughness : 0.0);
  float stops = log2(gl_FragCoord.w);
  outDepth = vec4(floor(stops), floor(1024.0 * fract(stops)), fract(1024.0 * stops), 0.0);
  discardHoles();
}
