// Bloom: a pyramid of ever smaller copies of the picture, blended back up into one wide blur.
#pragma once

#include <vector>

#include "gl/device.hpp"
#include "scene/settings/settings.hpp"

namespace mirrorball {

class Bloom {
 public:
  /// A pyramid's base has one texel for this many pixels each way.
  static constexpr int kShrink = 4;

  void draw(gl::Device& device, const gl::Texture& radiance, bool isPacked,
            const RenderSettings& settings);

  /// Largest first. The first holds the result.
  std::vector<gl::Target> levels;
};

}  // namespace mirrorball
