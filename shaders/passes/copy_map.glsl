// Resizes a material's map into one layer of the ray tracer's array. Colours are stored as their
// square roots, which keeps dark ones apart in 8 bits.

uniform sampler2D uMap;
uniform bool uIsColor;
in vec2 vUv;
out vec4 outColor;

void main() {
  outColor = texture(uMap, vUv);
  if (uIsColor) outColor.rgb = sqrt(outColor.rgb);
}
