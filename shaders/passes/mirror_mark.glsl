// Draws a mirror into another's probe as a mark: its normal, and whose probe a ray goes on in.
#include "lib/material.glsl"
#include "lib/probe.glsl"

uniform int uProbe;
out vec4 outMark;

void main() {
  outMark = vec4(fragmentSurface().normal, kMirrorMark * float(uProbe + 1));
  discardHoles();
}
