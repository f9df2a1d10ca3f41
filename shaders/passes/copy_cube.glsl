// Copies one level of a cube map into a half-float one.
#include "lib/cube_pass.glsl"

uniform samplerCube uSource;
uniform float uLevel;
out vec4 outColor;

void main() { outColor = vec4(textureLod(uSource, texelDirection(), uLevel).rgb, 1.0); }
