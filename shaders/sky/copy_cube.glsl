// Copies a cube map into a half-float one.
#include "lib/cube_pass.glsl"

uniform samplerCube uSource;
out vec4 outColor;

void main() { outColor = vec4(textureLod(uSource, texelDirection(), 0.0).rgb, 1.0); }
