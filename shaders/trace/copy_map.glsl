// Resizes a material's map into one layer of the ray tracer's array.

uniform sampler2D uMap;
in vec2 vUv;
out vec4 outColor;

void main() { outColor = texture(uMap, vUv); }
