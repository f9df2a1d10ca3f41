// One step back up the pyramid: the smaller level, enlarged and blurred, is blended over this one.
// The shares add up to 1, so light is moved and none is made. Blurs of doubling width in similar
// shares give the long, faint tail of real glare.
#include "lib/bloom.glsl"

uniform sampler2D uSmaller;
uniform float uShare;
out vec4 outColor;

void main() { outColor = uShare * vec4(blurAround(uSmaller, 0.5 * gl_FragCoord.xy, 0.5), 1.0); }
