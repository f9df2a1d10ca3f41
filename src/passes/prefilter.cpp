#include "passes/prefilter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace mirrorball {

float levelOfRoughness(float roughness) {
  return (kPrefilteredLevels - 1) * roughness * (2 - roughness);
}

float roughnessOfLevel(int level) {
  return 1 - std::sqrt(1 - static_cast<float>(level) / (kPrefilteredLevels - 1));
}

Levels levelsFor(float roughness, bool hasMap) {
  const float level = levelOfRoughness(std::clamp(roughness, 0.F, 1.F));
  Levels levels;
  for (int i = hasMap ? 0 : static_cast<int>(level); i <= static_cast<int>(std::ceil(level)); ++i) {
    levels[i] = true;
  }
  return levels;
}

void setPeaks(gl::Program& program, const SkyPeaks& peaks) {
  program.set("uPeakCount", static_cast<int>(peaks.directions.size()))
      .set("uPeakDirections", peaks.directions)
      .set("uPeakIrradiances", peaks.irradiances);
}

void prefilterLevel(gl::Device& device, const char* label, const PrefilterSource& source,
                    const gl::Texture& target, int level) {
  // Wider lobes need more samples, and have a quarter of the texels each time to pay for them.
  constexpr std::array<int, kPrefilteredLevels> kSamples{1, 5, 16, 48, 96, 192};
  const float roughness = roughnessOfLevel(level);
  device.drawCube(label, target, level,
                  gl::Variant("passes/prefilter.glsl").define("OCCLUDED_PEAKS", source.hidesPeaks),
                  [&](gl::Program& program) {
                    program.set("uSource", source.smooth)
                        .set("uAlpha", roughness * roughness)
                        .set("uSamples", kSamples[level]);
                    setPeaks(program, source.peaks);
                  });
}

}  // namespace mirrorball
