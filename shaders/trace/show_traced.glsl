// Draws a reflector with the colours that the ray tracer found for its pixels.
#include "render/mesh_maps.glsl"
#include "render/output.glsl"
#include "trace/lookup.glsl"

out vec4 outColor;

void main() {
  outColor = encodeOutput(tracedRadiance(ivec2(gl_FragCoord.xy)));
  discardHoles();
}
