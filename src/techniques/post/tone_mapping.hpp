// The last step for a picture that was drawn as radiance: bloom, exposure, tone mapping, encoding.
#pragma once

#include "render/output.hpp"
#include "techniques/post/bloom.hpp"

namespace mirrorball {

struct ToneMapping {
  const gl::Texture* bloom = nullptr;
  float bloomStrength = 0;
  float bloomThreshold = 0;
  DebugView view = DebugView::Final;
  Output output;
};

inline void drawToneMapped(gl::Device& device, const RadiancePicture& picture,
                           const ToneMapping& options, const gl::Target& target) {
  gl::Variant shader{"post/tone_mapping.glsl"};
  shader.set(gl::Switch::DebugView, options.view != DebugView::Final);
  const ivec2 bloomSize = options.bloom != nullptr ? options.bloom->size() : ivec2(1);
  device.begin("tone mapping", target);
  options.output.bind(device.use(options.output.specialize(shader)))
      .set("uScene", picture.texture)
      .set("uPackedInput", picture.isPacked)
      .set("uBloom", options.bloom)
      .set("uBloomUvScale", 1.F / vec2(bloomSize * Bloom::kShrink))
      .set("uStrength", options.bloom != nullptr ? options.bloomStrength : 0)
      .set("uThreshold", options.bloomThreshold)
      .set("uView", static_cast<int>(options.view));
  device.drawFullScreen();
}

}  // namespace mirrorball
