// One step down the bloom pyramid: half the size, through a 1 3 3 1 filter on each axis.
// Reference: Jimenez, "Next Generation Post Processing in Call of Duty: Advanced Warfare", 2014.
#include "lib/bloom.glsl"

uniform sampler2D uLarger;
out vec4 outColor;

void main() { outColor = vec4(blurAround(uLarger, 2.0 * gl_FragCoord.xy, 0.75), 1.0); }
