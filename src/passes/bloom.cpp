#include "passes/bloom.hpp"

#include <algorithm>
#include <cmath>

namespace mirrorball {
namespace {

// Each level carries this much of the light of the one above it.
constexpr float kFalloff = 0.85F;

}  // namespace

void Bloom::draw(gl::Device& device, const gl::Texture& radiance, bool isPacked,
                 const RenderSettings& settings) {
  // The reach is a share of the picture, not a number of pixels.
  const auto extra = static_cast<int>(std::lround(std::log2(radiance.size().y / 720.0)));
  const int count = std::max(settings.bloomLevels + extra, 1);
  levels.resize(count);
  ivec2 size = (radiance.size() + kShrink - 1) / kShrink;
  for (gl::Target& level : levels) {
    level.ensure(size, gl::kRgba16f);
    size = (size + 1) / 2;
  }

  device.begin("bloom down", levels[0]);
  device
      .use(gl::Variant("passes/bloom_extract.glsl")
               .define("PACKED_INPUT", isPacked)
               .define("THRESHOLD", settings.bloomThreshold > 0))
      .set("uScene", radiance)
      .set("uThreshold", settings.bloomThreshold);
  device.drawFullScreen();
  for (int i = 1; i < count; ++i) {
    device.begin("bloom down", levels[i]);
    device.use(gl::Variant("passes/bloom_down.glsl")).set("uLarger", levels[i - 1].color);
    device.drawFullScreen();
  }

  float below = 0;  // The weight of all the smaller levels, where this one's is 1.
  for (int i = count - 2; i >= 0; --i) {
    below = kFalloff * (1 + below);
    // The base is blocky, and the picture itself is there to be the sharp part.
    const float own = i == 0 ? 0 : 1;
    device.begin("bloom up", levels[i], {.blend = gl::Blend::Over});
    device.use(gl::Variant("passes/bloom_up.glsl"))
        .set("uSmaller", levels[i + 1].color)
        .set("uShare", below / (own + below));
    device.drawFullScreen();
  }
}

}  // namespace mirrorball
