// Depth alone, for shadow maps.
#include "lib/material.glsl"

void main() { discardHoles(); }
