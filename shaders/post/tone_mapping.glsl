// Mixes in the bloom, then exposes, tone maps and encodes.
#include "post/bright_part.glsl"
#include "render/output.glsl"

uniform sampler2D uScene;
uniform sampler2D uBloom;
uniform vec2 uBloomUvScale;
uniform float uStrength;
uniform int uView;
out vec4 outColor;

// Grey where the screen can show it, and from yellow to red over the four stops above that.
vec3 overexposure(vec3 exposed) {
  float stopsOver = log2(max(maxOf(exposed), 1e-6));
  vec3 warning = mix(vec3(1.0, 0.75, 0.05), vec3(0.9, 0.02, 0.05), saturate(stopsOver / 4.0));
  return stopsOver > 0.0 ? warning : vec3(0.35 * exposed.g);
}

void main() {
  vec3 radiance = readRadiance(uScene, ivec2(gl_FragCoord.xy));
  vec3 spread = textureLod(uBloom, gl_FragCoord.xy * uBloomUvScale, 0.0).rgb;
#ifdef DEBUG_VIEW
  outColor = uView == kViewBloom ? encodeOutput(spread)
                                 : vec4(encodeForScreen(overexposure(uExposure * radiance)), 1.0);
#else
  // The light that is spread is taken from where it was.
  outColor = encodeOutput(radiance + uStrength * (spread - brightPart(radiance)));
#endif
}
