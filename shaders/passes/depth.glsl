// Depth alone, for shadow maps and the backs of props.
#include "lib/material.glsl"

void main() {
  fragmentShape();
  discardHoles();
}
