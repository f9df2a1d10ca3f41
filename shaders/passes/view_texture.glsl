// Reads any of the renderer's textures for the inspector, as true values or made visible.
#include "lib/probe.glsl"
#include "lib/sky.glsl"
#include "lib/output.glsl"

uniform sampler2D uFlat;
uniform samplerCube uCube;
uniform mat3 uFaceAxes;
uniform vec4 uWindow;  // The part of the slice to show: offset and size.
uniform bool uBottomUp;
uniform int uProbe;
uniform int uLayer;    // Of a probe; -1 for all together.
uniform float uLevel;
uniform float uScale;
uniform int uKind;     // A TextureKind.
uniform int uChannel;  // -1 for red, green and blue together.
uniform float uGain;
uniform bool uSkyBehind;

in vec2 vUv;

const int kRadiance = 0, kCaptured = 1, kPacked = 2, kDepth = 3, kSigned = 4, kGrey = 5;

vec4 trueValue(vec2 uv) {
  vec3 direction = uFaceAxes * vec3(2.0 * uv - 1.0, 1.0);
#if defined(PROBE)
  Sight sight = lookFromCenter(uProbe, normalize(direction));
  if (uKind == kDepth) return vec4(vec3(sight.reach < kFar ? sight.reach : 0.0), 1.0);
  vec4 texel = uLayer < 0 ? sight.texel : probeTexel(probes[uProbe].tile.xyz, direction, uLayer);
#elif defined(CUBE)
  vec4 texel = textureLod(uCube, direction, uLevel);
#else
  vec4 texel = textureLod(uFlat, uBottomUp ? vec2(uv.x, 1.0 - uv.y) : uv, uLevel);
#endif
  if (uKind == kDepth) return vec4(vec3(texel.r < 1.0 ? uScale / (1.0 - texel.r) : 0.0), 1.0);
  if (uKind == kPacked) return vec4(unpackRadiance(texel), 1.0);
  if (uKind == kGrey) return vec4(texel.rrr, 1.0);
  return vec4(uScale * texel.rgb, texel.a);
}

#ifdef AS_BITS
out uvec4 outBits;

void main() { outBits = floatBitsToUint(trueValue(uWindow.xy + vUv * uWindow.zw)); }
#else
out vec4 outColor;

void main() {
  vec4 value = trueValue(vUv);
  if (uKind == kCaptured && value.a < -0.01) value = vec4(0.5 + 0.5 * value.rgb, 1.0);  // A mark.
  if (uKind == kCaptured && uSkyBehind) {
    vec3 direction = uFaceAxes * vec3(2.0 * vUv - 1.0, 1.0);
    value.rgb += (1.0 - value.a) * skyRadiance(direction, skyLevel(1.5 * abs(dFdx(vUv.x))));
  }
  vec3 color = max(uChannel < 0 ? value.rgb : vec3(value[uChannel]), uKind == kSigned ? -1.0 : 0.0);
  color *= uGain;
  if (uChannel == 3) {
    // Alpha is shown as it is.
  } else if (uKind <= kPacked) {
    color = srgbFromLinear(toneMapNeutral(color));
  } else if (uKind == kDepth) {
    color = color.r > 0.0 ? 3.0 / (2.5 + color) : vec3(0.0);  // Near is bright.
  } else if (uKind == kSigned) {
    color = 0.5 + 0.5 * color;
  }
  outColor = vec4(color, 1.0);
}
#endif
