// The sky as a cube map, whether it was loaded or is generated.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "render/lighting.hpp"
#include "render/memory_limits.hpp"
#include "techniques/sky/atmosphere.hpp"

namespace mirrorball {

class SkyCube {
 public:
  struct Options {
    Atmosphere::Weather weather;
    int generatedSize = 0;      ///< 0 chooses about a texel for each pixel.
    float pixelsPerRadian = 0;  ///< Of the picture.
    MemoryLimits limits;
    float effort = 1;  ///< Scales one frame's share of generating. Infinity finishes it.
  };

  void update(gl::Device& device, const Sky& sky, const Options& options);
  /// `rotation` is in degrees about the Y axis.
  RadianceMap radiance(float rotation, float intensity) const;
  /// Made when it is first asked for, and again when `separatesSun` has changed.
  const SplitSky& split(gl::Device& device);
  bool separatesSun = false;

  const gl::Texture& cube() const { return cube_; }
  /// Radiance is a texel times this.
  float scale() const {
    return source_ && source_->image ? source_->image->images.front().scale : 1;
  }
  bool isSharp() const { return isSharp_; }

 private:
  /// All that the cube is made from.
  struct Source {
    std::shared_ptr<const SkyImage> image;
    Atmosphere::Weather weather;
    int shaders = 0;

    bool operator==(const Source&) const = default;
  };

  void sharpen(gl::Device& device, const Options& options, bool isNew);

  std::optional<Source> source_;
  gl::Texture cube_;
  std::uint64_t version_ = 0;
  Atmosphere atmosphere_;
  SplitSky split_;
  DistantLights allLights_;
  bool hasSeparatedSun_ = false;
  std::uint64_t splitVersion_ = 0;
  int largestWanted_ = 0;
  bool isSharp_ = true;
};

}  // namespace mirrorball
