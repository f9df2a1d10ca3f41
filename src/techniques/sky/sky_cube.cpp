#include "techniques/sky/sky_cube.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "techniques/sky/distant_lights.hpp"
#include "techniques/sky/sky_upload.hpp"
#include "techniques/sky/sun.hpp"

namespace mirrorball {
namespace {

constexpr float kTexelsPerSlice = 150000;
constexpr int kSmoothSize = 128;

int generatedSize(const SkyCube::Options& options) {
  if (options.generatedSize > 0) return std::max(options.generatedSize, 8);
  const float size = 256 * std::round(1.7F * options.pixelsPerRadian / 256);
  return std::clamp(static_cast<int>(std::min(size, 1e6F)), 256, options.limits.generatedSkyFace);
}

}  // namespace

void SkyCube::update(gl::Device& device, const Sky& sky, const Options& options) {
  const Source source{sky.image, sky.image ? Atmosphere::Weather() : options.weather,
                      device.programs.versionOf("sky/")};
  const bool isNew = std::exchange(source_, source) != source;
  isSharp_ = true;
  if (isNew) {
    ++version_;
    largestWanted_ = 0;
    cube_ = {};
    split_ = {};
    atmosphere_ = {};
    if (sky.image) {
      uploadSky(device, "sky cube", *sky.image,
                std::min(naturalCubeSize(*sky.image), options.limits.loadedSkyFace), cube_);
    } else {
      atmosphere_.start(device, options.weather, generatedSize(options), cube_);
    }
  }
  if (!sky.image) sharpen(device, options, isNew);
  if (device.programs.isWaiting())
    source_->shaders = -1;  // Nothing was drawn, so it must start over.
}

void SkyCube::sharpen(gl::Device& device, const Options& options, bool isNew) {
  const bool isAutomatic = options.generatedSize == 0;
  const int have = cube_.size().x;
  int wanted = generatedSize(options);
  // A picture that shrinks for a moment does not throw away the strips already drawn.
  if (isAutomatic) wanted = largestWanted_ = std::max(wanted, largestWanted_);
  if (have == wanted || (have > wanted && isAutomatic)) return;

  isSharp_ = false;
  int size = wanted;
  if (std::isfinite(options.effort)) {
    if (isNew) return;                         // The first frame does not wait.
    if (have < 256 && size > 512) size = 256;  // This is a quick step on the way.
  }
  const auto texels = static_cast<int>(std::min(options.effort * kTexelsPerSlice, 1e9F));
  if (atmosphere_.sharpen(device, size, texels, cube_)) {
    ++version_;
    isSharp_ = size == wanted;
  }
}

RadianceMap SkyCube::radiance(float rotation, float intensity) const {
  const float cosine = std::cos(glm::radians(rotation));
  const float sine = std::sin(glm::radians(rotation));
  return {
      &cube_, scale() * intensity, {{cosine, 0, sine}, {0, 1, 0}, {-sine, 0, cosine}}, version_};
}

const SplitSky& SkyCube::split(gl::Device& device) {
  const bool isNew = !split_.smooth;
  if (isNew) {
    ExtractedLights parts = source_->image ? extractDistantLights(*source_->image)
                                           : extractDistantLights(atmosphere_.photograph(device));
    allLights_ = std::move(parts.lights);
    split_.smoothMean = parts.smoothMean;
    uploadSky(device, "irradiance", parts.smooth, kSmoothSize, split_.smooth);
    if (device.programs.isWaiting()) source_->shaders = -1;
  }
  if (std::exchange(hasSeparatedSun_, separatesSun) == separatesSun && !isNew) return split_;
  const std::optional<Sun> before = split_.sun;
  split_.lights = allLights_;
  split_.sun = separatesSun ? takeSun(split_.lights, split_.smoothMean) : std::nullopt;
  if (isNew || split_.sun != before) split_.version = ++splitVersion_;
  return split_;
}

}  // namespace mirrorball
