// Draws a mirror into another's probe: not its colour, but its normal and whose probe a ray goes on in.
#include "parallax/atlas.glsl"
#include "render/mesh_surface.glsl"

uniform int uProbe;
out vec4 outTexel;

void main() {
  outTexel = vec4(fragmentSurface().normal, kMirrorAlpha * float(uProbe + 1));
  discardHoles();
}
