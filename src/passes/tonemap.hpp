// The last step for a picture that was drawn as radiance: bloom, exposure, tone mapping, encoding.
#pragma once

#include "passes/bloom.hpp"
#include "passes/stage.hpp"

namespace mirrorball {

inline void drawToneMapped(gl::Device& device, const gl::Texture& radiance, bool isPacked,
                           const Bloom& bloom, const RenderSettings& settings, const Output& output,
                           const gl::Target& target) {
  gl::Variant variant("passes/tonemap.glsl");
  output.define(variant)
      .define("PACKED_INPUT", isPacked)
      .define("BLOOM", !bloom.levels.empty())
      .define("THRESHOLD", settings.bloomThreshold > 0)
      .define("SHOW_BLOOM", settings.view == DebugView::Bloom)
      .define("SHOW_OVEREXPOSED", settings.view == DebugView::Overexposed);
  device.begin("tone mapping", target);
  gl::Program& program = device.use(variant).set("uScene", radiance);
  if (!bloom.levels.empty()) {
    program.set("uBloom", bloom.levels[0].color)
        .set("uBloomUvScale", 1.F / vec2(bloom.levels[0].size() * Bloom::kShrink))
        .set("uStrength", settings.bloomStrength)
        .set("uThreshold", settings.bloomThreshold);
  }
  device.drawFullScreen();
}

}  // namespace mirrorball
