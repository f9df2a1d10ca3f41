// Bloom: the picture is averaged down a pyramid of ever smaller copies, which are then blended back up
// into one wide blur. No light is made or lost on the way.
// Reference: Jimenez, "Next Generation Post Processing in Call of Duty: Advanced Warfare", 2014.
#include "post/bright_part.glsl"
#include "render/output.glsl"

const int kFirstStep = 0, kStepDown = 1, kStepUp = 2;

uniform int uStep;
uniform sampler2D uSource;
uniform float uShare;
out vec4 outColor;

// The base of the pyramid is the mean of each 4x4 block of pixels. No pixel is skipped or weighted
// down, so a small bright light keeps its energy and does not flicker.
vec3 meanOfBlock() {
  ivec2 corner = 4 * ivec2(gl_FragCoord.xy);
  ivec2 last = textureSize(uSource, 0) - 1;
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 16; ++i) sum += brightPart(readRadiance(uSource, min(corner + ivec2(i & 3, i >> 2), last)));
  return min(sum / 16.0, kMaxHalf);
}

// The mean of four bilinear reads around a place in the source, all in its texels.
vec3 blurAround(vec2 position, float reach) {
  vec2 texel = 1.0 / vec2(textureSize(uSource, 0));
  vec4 corners = (position.xyxy + vec4(-reach, -reach, reach, reach)) * texel.xyxy;
  return 0.25 * (textureLod(uSource, corners.xy, 0.0).rgb + textureLod(uSource, corners.zy, 0.0).rgb +
                 textureLod(uSource, corners.xw, 0.0).rgb + textureLod(uSource, corners.zw, 0.0).rgb);
}

void main() {
  if (uStep == kFirstStep) {
    outColor = vec4(meanOfBlock(), 1.0);
  } else if (uStep == kStepDown) {
    // This halves the size, through a 1 3 3 1 filter on each axis.
    outColor = vec4(blurAround(2.0 * gl_FragCoord.xy, 0.75), 1.0);
  } else {
    // The smaller level is enlarged and blended over this one. Blurs of doubling width in similar
    // shares give the long, faint tail of real glare.
    outColor = uShare * vec4(blurAround(0.5 * gl_FragCoord.xy, 0.5), 1.0);
  }
}
