// Makes a texture visible: radiance is tone mapped, and depth is spread over greys.
#include "render/texture_values.glsl"
#include "sky/lookup.glsl"

uniform int uChannel;  // -1 for red, green and blue together.
uniform float uGain;
uniform bool uSkyBehind;
out vec4 outColor;

void main() {
  vec4 value = trueValue(vUv);
  float spread = 1.5 * abs(dFdx(vUv.x));
  // The parallax atlas holds another mirror as its normal.
  if (uKind == kCaptured && value.a < -0.01) value = vec4(0.5 + 0.5 * value.rgb, 1.0);
  if (uKind == kCaptured && uSkyBehind) value.rgb = overSky(value, faceDirection(vUv), spread);
  vec3 color = uGain * max(uChannel < 0 ? value.rgb : vec3(value[uChannel]), uKind == kSigned ? -1.0 : uKind == kPosition ? -kFar : 0.0);
  if (uChannel == 3) {
    // Alpha is shown as it is.
  } else if (uKind <= kPacked) {
    color = srgbFromLinear(toneMapNeutral(color));
  } else if (uKind <= kDistance) {
    color = color.r > 0.0 ? 3.0 / (2.5 + color) : vec3(0.0);  // Near is bright.
  } else if (uKind == kSigned) {
    color = 0.5 + 0.5 * color;
  } else if (uKind == kPosition) {
    color = value.a * (0.5 + 0.5 * color / (2.0 + abs(color)));  // The origin is grey.
  }
  outColor = vec4(color, 1.0);
}
