#include "techniques/ibl/image_based_lighting.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>

namespace mirrorball {
namespace {

/// Where a distant light sets, its light ends in a crease, and blending across that is off by
/// irradiance / (2 size). This size keeps that to a few percent of what the dim side of the sky
/// gives.
int irradianceSize(const SplitSky& split) {
  const auto& [directions, irradiances] = split.lights;
  float strongest = 0;
  for (const vec4& direction : directions) {
    float together = 0;
    for (std::size_t i = 0; i < directions.size(); ++i) {
      if (glm::dot(direction, directions[i]) > 0.998F) together += maxComponent(irradiances[i]);
    }
    strongest = std::max(strongest, together);
  }
  int size = 32;
  while (size < 256 && static_cast<float>(size) * split.smoothMean < 16 * strongest) size *= 2;
  return size;
}

/// The mip level of `source` whose faces have this size.
float levelOfSize(const gl::Texture& source, int size) {
  return std::max(std::log2(static_cast<float>(source.size().x) / static_cast<float>(size)), 0.F);
}

}  // namespace

SkyLight ImageBasedLighting::update(gl::Device& device, const RadianceMap& sky,
                                    const SplitSky& split, Levels wanted,
                                    std::optional<float> commonRoughness) {
  const int shaders = device.programs.versionOf("ibl/");
  const bool hasNewShaders = std::exchange(shaders_, shaders) != shaders;
  if (hasNewShaders) bakeBrdfTable(device);
  if (std::exchange(splitVersion_, split.version) != split.version || hasNewShaders) {
    bakeIrradiance(device, split);
    baked_.reset();
  }
  // Level 0 is a copy of the sky, which may have sharpened.
  if (std::exchange(skyVersion_, sky.version) != sky.version) baked_[0] = false;

  if (wanted.any()) prefiltered.ensure(gl::radianceCube(prefilteredSize_, kPrefilteredLevels));
  const Levels missing = wanted & ~baked_;
  if (missing[0]) {
    convolve(device, "prefilter", Convolution::MirrorLobe,
             {*sky.cube, levelOfSize(*sky.cube, prefilteredSize_)}, prefiltered);
  }
  for (int level = 1; level < kPrefilteredLevels; ++level) {
    if (missing[level])
      convolve(device, "prefilter", Convolution::GgxLobe, {split.smooth, 0, &split.lights},
               prefiltered, level);
  }
  baked_ |= wanted;
  if ((std::exchange(blendedRoughness_, commonRoughness) != commonRoughness || missing.any()) &&
      commonRoughness) {
    const float level = levelOfRoughness(*commonRoughness);
    blended_.ensure(gl::radianceCube(kPrefilteredSize >> static_cast<int>(level)));
    convolve(device, "prefilter", Convolution::MirrorLobe, {prefiltered, level}, blended_);
  }
  if (device.programs.isWaiting()) shaders_ = -1;  // Nothing was drawn, so it must start over.

  return {{&irradiance, sky.scale, sky.cubeFromWorld, split.version},
          {&prefiltered, sky.scale, sky.cubeFromWorld, sky.version},
          {&blended_, sky.scale, sky.cubeFromWorld, sky.version},
          &brdfTable.color};
}

void ImageBasedLighting::enlargePrefiltered(int size) {
  size = std::max(size, kPrefilteredSize);
  if (std::exchange(prefilteredSize_, size) == size) return;
  prefiltered = {};
  baked_.reset();
}

void ImageBasedLighting::bakeIrradiance(gl::Device& device, const SplitSky& split) {
  constexpr int kGrid = 8;  // As in shaders/ibl/irradiance.glsl.
  gl::Texture convolved;
  convolved.ensure(gl::radianceCube(2 * kGrid));
  convolve(device, "irradiance", Convolution::CosineLobe,
           {split.smooth, levelOfSize(split.smooth, kGrid)}, convolved);
  irradiance.ensure(gl::radianceCube(irradianceSize(split)));
  convolve(device, "irradiance", Convolution::AddDistantLights, {convolved, 0, &split.lights},
           irradiance);
}

void ImageBasedLighting::bakeBrdfTable(gl::Device& device) {
  gl::Target firstRun;
  for (gl::Target* target : {&firstRun, &brdfTable}) {
    const bool isSecond = target == &brdfTable;
    target->ensure(ivec2(64), gl::kRgba16f);
    device.begin("brdf table", *target);
    device.use({"ibl/bake.glsl"})
        .set("uIsTable", true)
        .set("uSource", nullptr)
        .set("uIsSecondRun", isSecond)
        .set("uFirstRun", isSecond ? &firstRun.color : nullptr);
    device.drawFullScreen();
  }
}

}  // namespace mirrorball
