// The first half of deferred shading: store each pixel's surface, and light nothing.
// Position is not stored. The depth buffer and the pixel's place give it back.
#include "render/mesh_surface.glsl"

layout(location = 0) out vec4 outAlbedo;
layout(location = 1) out vec4 outNormal;
layout(location = 2) out vec4 outEmissive;

void main() {
  Surface s = fragmentSurface();
  outAlbedo = vec4(min(s.material.color, kMaxHalf), s.occlusion);
  outNormal = vec4(s.normal, s.material.roughness);
  outEmissive = vec4(min(s.material.emissive, kMaxHalf), s.material.metallic);
  discardHoles();
}
