#include "passes/image_lighting.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>

#include "passes/sky_upload.hpp"

namespace mirrorball {
namespace {

constexpr int kSmoothSize = 128;
constexpr int kConvolvedSize = 16;
constexpr float kConvolvedFromLevel = 3;  // 128 / 2^3 is the 16 that irradiance.glsl expects.

/// Where a peak sets, its light ends in a crease, and blending across that is off by irradiance /
/// (2 size). This keeps that to a few percent of what the dim side of the sky gives.
int irradianceSize(const SkyPeaks& peaks, float smoothMean) {
  float strongest = 0;
  for (const vec4& direction : peaks.directions) {
    float together = 0;
    for (std::size_t i = 0; i < peaks.directions.size(); ++i) {
      if (glm::dot(direction, peaks.directions[i]) > 0.998F) {
        together += maxComponent(peaks.irradiances[i]);
      }
    }
    strongest = std::max(strongest, together);
  }
  int size = 32;
  while (size < 256 && static_cast<float>(size) * smoothMean < 16 * strongest) size *= 2;
  return size;
}

}  // namespace

void ImageLighting::update(gl::Device& device, SkyCube& sky, Levels wanted,
                           std::span<const float> commonRoughness) {
  if (std::exchange(skyVersion_, sky.lightVersion()) != sky.lightVersion()) {
    SplitSky split = splitSky(*sky.picture(device));
    peaks = std::move(split.peaks);
    uploadSky(device, "irradiance", split.smooth, kSmoothSize, smoothSky);
    bakeIrradiance(device, split.smoothMean);
    baked_.reset();
  }
  // Level 0 is a copy of the sky, which may have sharpened.
  if (std::exchange(skySize_, sky.cube().size()) != sky.cube().size()) baked_[0] = false;
  if (wanted.none()) return;

  prefiltered.ensure(gl::radianceCube(kPrefilteredSize, kPrefilteredLevels));
  for (int level = 0; level < kPrefilteredLevels; ++level) {
    if (wanted[level] && !baked_[level]) bakeLevel(device, sky, level);
  }
  if ((wanted & ~baked_).any() || !std::equal(blendedFor_.begin(), blendedFor_.end(),
                                              commonRoughness.begin(), commonRoughness.end())) {
    blendLevels(device, commonRoughness);
  }
  baked_ |= wanted;

  if (brdfTable.ensure(ivec2(64), gl::kRg16f)) {
    device.begin("brdf table", brdfTable);
    device.use(gl::Variant("passes/brdf_table.glsl"));
    device.drawFullScreen();
  }
}

void ImageLighting::bakeIrradiance(gl::Device& device, float smoothMean) {
  gl::Texture convolved;
  convolved.ensure(gl::radianceCube(kConvolvedSize));
  device.drawCube("irradiance", convolved, 0,
                  gl::Variant("passes/irradiance.glsl").define("CONVOLVE"),
                  [&](gl::Program& program) {
                    program.set("uSource", smoothSky).set("uLevel", kConvolvedFromLevel);
                  });

  irradiance.ensure(gl::radianceCube(irradianceSize(peaks, smoothMean)));
  device.drawCube(
      "irradiance", irradiance, 0, gl::Variant("passes/irradiance.glsl"),
      [&](gl::Program& program) { setPeaks(program.set("uSource", convolved), peaks); });
}

void ImageLighting::blendLevels(gl::Device& device, std::span<const float> roughness) {
  blendedFor_.assign(roughness.begin(), roughness.end());
  blended.resize(roughness.size());
  for (std::size_t i = 0; i < blended.size(); ++i) {
    const float level = levelOfRoughness(std::clamp(roughness[i], 0.F, 1.F));
    blended[i].ensure(gl::radianceCube(kPrefilteredSize >> static_cast<int>(level)));
    copyCube(device, "prefilter", prefiltered, level, blended[i]);
  }
}

void ImageLighting::bakeLevel(gl::Device& device, const SkyCube& sky, int level) const {
  if (level > 0) {
    prefilterLevel(device, "prefilter", {smoothSky, peaks}, prefiltered, level);
    return;
  }
  const float skyLevel = std::log2(static_cast<float>(sky.cube().size().x) / kPrefilteredSize);
  copyCube(device, "prefilter", sky.cube(), std::max(skyLevel, 0.F), prefiltered);
}

}  // namespace mirrorball
