// The first half of deferred shading: store each pixel's surface, and light nothing.
// Position is not stored. The depth buffer and the pixel's place give it back.
#include "lib/material.glsl"
#include "lib/math.glsl"

layout(location = 0) out vec4 outAlbedo;
layout(location = 1) out vec4 outNormal;
layout(location = 2) out vec4 outEmissive;

void main() {
  Surface s = fragmentSurface();
  outAlbedo = vec4(sqrt(s.color), s.occlusion);  // The root keeps dark colours apart in 8 bits.
  outNormal = vec4(s.normal, s.roughness);
  outEmissive = vec4(min(s.emissive, kMaxHalf), s.metallic);
  discardHoles();
}
