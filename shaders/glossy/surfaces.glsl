// The first pass of glossy reflections: the normal and roughness of each pixel that needs a ray.
#include "glossy/strength.glsl"
#include "render/mesh_surface.glsl"

uniform bool uIsFrosted;

// A roughness of 0 asks for no ray, and a negative one for a ray that goes into the surface.
out vec4 outSurface;

void main() {
  Surface s = fragmentSurface();
  float roughness = max(s.material.roughness, 0.01);
  outSurface = vec4(s.normal, uIsFrosted ? -roughness : glossyStrength(s.material) > 0.0 ? roughness : 0.0);
  discardHoles();
}
