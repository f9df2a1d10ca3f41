#include "passes/sky_cube.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "passes/sky_upload.hpp"

namespace mirrorball {
namespace {

constexpr float kTexelsPerSlice = 150000;

/// About a texel to a pixel.
int generatedSize(const RenderSettings& settings, const View& view, int largest) {
  if (settings.skySize > 0) return std::max(settings.skySize, 8);
  const float size = 256 * std::round(1.7F * view.pixelsPerRadian() / 256);
  return static_cast<int>(std::clamp(size, 256.F, static_cast<float>(largest)));
}

}  // namespace

void SkyCube::update(gl::Device& device, const Sky& sky, const RenderSettings& settings,
                     const View& view, const MemoryLimits& limits, float effort) {
  changed_ = !holds(sky) || (!image_ && atmosphere_.differs(settings));
  image_ = sky.image;
  if (changed_) {
    ++lightVersion_;
    largestWanted_ = 0;
    cube_ = {};
    if (image_) {
      atmosphere_ = {};
      uploadSky(device, "sky cube", *image_,
                std::min(naturalCubeSize(*image_), limits.loadedSkyFace), cube_);
    } else {
      atmosphere_.start(device, settings, cube_);
    }
  }
  sharp_ = true;
  if (image_) return;

  const int have = cube_.size().x;
  int size = generatedSize(settings, view, limits.generatedSkyFace);
  // A picture that shrinks for a moment does not throw away the strips already drawn.
  if (settings.skySize == 0) size = largestWanted_ = std::max(size, largestWanted_);
  const int finalSize = size;
  if (have == size || (have > size && settings.skySize == 0)) return;
  sharp_ = false;
  if (std::isfinite(effort)) {
    if (changed_) return;                      // The first frame does not wait.
    if (have < 256 && size > 512) size = 256;  // A quick step on the way.
  }
  const auto texels = static_cast<int>(std::min(effort * kTexelsPerSlice, 1e9F));
  if (atmosphere_.sharpen(device, size, texels, cube_)) {
    changed_ = true;
    sharp_ = size == finalSize;
  }
}

std::shared_ptr<const SkyImage> SkyCube::picture(gl::Device& device) {
  return image_ ? image_ : std::make_shared<const SkyImage>(atmosphere_.photograph(device));
}

}  // namespace mirrorball
