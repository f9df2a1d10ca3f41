// Draws frosted glass with the light that its rays found.
#include "glossy/lookup.glsl"
#include "render/mesh_maps.glsl"
#include "render/output.glsl"

out vec4 outColor;

void main() {
  outColor = encodeOutput(glossyReflection(kOpenSky, 1.0, gl_FragCoord.w).bounced);
  discardHoles();
}
