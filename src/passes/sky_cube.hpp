// The sky as a cube map, whether it was loaded or is generated.
#pragma once

#include <cstdint>
#include <memory>

#include "passes/atmosphere.hpp"
#include "passes/memory_limits.hpp"
#include "passes/view.hpp"

namespace mirrorball {

class SkyCube {
 public:
  /// `effort` scales one frame's share of generating; infinity finishes it.
  void update(gl::Device& device, const Sky& sky, const RenderSettings& settings, const View& view,
              const MemoryLimits& limits, float effort);
  /// Makes the next update start over.
  void forget() { cube_ = {}; }

  bool holds(const Sky& sky) const { return cube_ && sky.image == image_; }
  const gl::Texture& cube() const { return cube_; }
  /// Radiance is a texel times this.
  float scale() const { return image_ ? image_->images.front().scale : 1; }
  bool isSharp() const { return sharp_; }
  /// Whether the last update changed the cube.
  bool changed() const { return changed_; }
  /// Changes with the light that the sky gives, which sharpening leaves as it is.
  std::uint64_t lightVersion() const { return lightVersion_; }
  /// The same sky on the CPU.
  std::shared_ptr<const SkyImage> picture(gl::Device& device);

 private:
  gl::Texture cube_;
  std::shared_ptr<const SkyImage> image_;
  Atmosphere atmosphere_;
  std::uint64_t lightVersion_ = 0;
  int largestWanted_ = 0;
  bool sharp_ = true;
  bool changed_ = false;
};

}  // namespace mirrorball
