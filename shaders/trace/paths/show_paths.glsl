// Lays the path-traced radiance over the rasteriser's.

uniform sampler2D uTraced;
in vec2 vUv;
out vec4 outColor;

void main() { outColor = textureLod(uTraced, vUv, 0.0); }
