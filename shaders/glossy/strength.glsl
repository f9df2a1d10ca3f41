// Which surfaces get rays of their own. A rougher one blurs the scene as much as the light probes do.
#include "lib/bsdf.glsl"
#include "render/constants.glsl"

// 1 where the rays decide what a surface reflects, and 0 where the probes do.
float glossyStrength(Material m) {
  float limit = 0.01 * mix(float(kGlossyPaintPercent), float(kGlossyMetalPercent), m.metallic);
  return m.model == kPbr ? saturate(10.0 * (limit - m.roughness)) : 0.0;
}
