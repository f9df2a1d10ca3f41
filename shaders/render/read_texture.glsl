// Hands a texture's true values to the CPU, as the bits of floats.
#include "render/texture_values.glsl"

uniform vec4 uWindow;  // The offset and size of the part to read.
out uvec4 outBits;

void main() { outBits = floatBitsToUint(trueValue(uWindow.xy + vUv * uWindow.zw)); }
