// Bloom: a lens spreads a little of each point's light over the whole picture. That wide blur is
// made cheaply, from a pyramid of ever smaller copies. Reference: Jimenez, "Next Generation Post
// Processing in Call of Duty: Advanced Warfare", 2014.
#pragma once

#include <vector>

#include "gl/device.hpp"
#include "techniques/post/radiance_picture.hpp"

namespace mirrorball {

class Bloom {
 public:
  /// The pyramid's base has one texel for this many pixels each way.
  static constexpr int kShrink = 4;

  /// Returns the spread light. `levelCount` is for a picture that is 720 pixels high.
  const gl::Texture& draw(gl::Device& device, const RadiancePicture& picture, int levelCount,
                          float threshold);

  std::vector<gl::Target> levels;  ///< Largest first.
};

}  // namespace mirrorball
