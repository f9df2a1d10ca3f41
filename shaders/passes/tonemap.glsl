// Mixes in the bloom, then exposes, tone maps and encodes.
#include "lib/bloom.glsl"
#include "lib/output.glsl"

uniform sampler2D uScene;
uniform sampler2D uBloom;
uniform vec2 uBloomUvScale;
uniform float uStrength;
out vec4 outColor;

void main() {
  vec3 radiance = readRadiance(uScene, ivec2(gl_FragCoord.xy));
#ifdef BLOOM
  vec3 spread = textureLod(uBloom, gl_FragCoord.xy * uBloomUvScale, 0.0).rgb;
  // What is spread is taken from where it was.
  radiance += uStrength * (spread - brightPart(radiance));
#ifdef SHOW_BLOOM
  radiance = spread;
#endif
#endif
#ifdef SHOW_OVEREXPOSED
  // Grey where the screen can show it, and from yellow to red over the four stops above that.
  vec3 exposed = exposure * radiance;
  float stopsOver = log2(max(maxOf(exposed), 1e-6));
  vec3 warning = mix(vec3(1.0, 0.75, 0.05), vec3(0.9, 0.02, 0.05), saturate(stopsOver / 4.0));
  outColor = vec4(encodeForScreen(stopsOver > 0.0 ? warning : vec3(0.35 * exposed.g)), 1.0);
#else
  outColor = encodeOutput(radiance);
#endif
}
