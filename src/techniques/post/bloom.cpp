#include "techniques/post/bloom.hpp"

#include <algorithm>
#include <cmath>

namespace mirrorball {
namespace {

// Each level carries this much of the light of the one above it.
constexpr float kFalloff = 0.85F;

/// As in shaders/post/bloom.glsl.
enum Step : int { kFirstStep, kStepDown, kStepUp };

gl::Program& useStep(gl::Device& device, Step step, const gl::Texture& source) {
  return device.use({"post/bloom.glsl"}).set("uStep", step).set("uSource", source);
}

}  // namespace

const gl::Texture& Bloom::draw(gl::Device& device, const RadiancePicture& picture, int levelCount,
                               float threshold) {
  // The blur's width is a share of the picture, not a number of pixels.
  const auto extra =
      static_cast<int>(std::lround(std::log2(static_cast<float>(picture.texture.size().y) / 720)));
  const int count = std::max(levelCount + extra, 1);
  levels.resize(count);
  ivec2 size = (picture.texture.size() + kShrink - 1) / kShrink;
  for (gl::Target& level : levels) {
    level.ensure(size, gl::kRgba16f);
    size = (size + 1) / 2;
  }

  device.begin("bloom down", levels[0]);
  useStep(device, kFirstStep, picture.texture)
      .set("uPackedInput", picture.isPacked)
      .set("uThreshold", threshold);
  device.drawFullScreen();
  for (int i = 1; i < count; ++i) {
    device.begin("bloom down", levels[i]);
    useStep(device, kStepDown, levels[i - 1].color);
    device.drawFullScreen();
  }

  float below = 0;  // The weight of all the smaller levels, where this one's is 1.
  for (int i = count - 2; i >= 0; --i) {
    below = kFalloff * (1 + below);
    // The base is blocky, and the picture itself is there to be the sharp part.
    const float own = i == 0 ? 0 : 1;
    device.begin("bloom up", levels[i], {.blend = gl::Blend::Over});
    useStep(device, kStepUp, levels[i + 1].color).set("uShare", below / (own + below));
    device.drawFullScreen();
  }
  return levels[0].color;
}

}  // namespace mirrorball
