#include "techniques/ibl/prefilter.hpp"

#include <array>
#include <cmath>

namespace mirrorball {

float levelOfRoughness(float roughness) {
  return (kPrefilteredLevels - 1) * roughness * (2 - roughness);
}

float roughnessOfLevel(int level) {
  return 1 - std::sqrt(1 - static_cast<float>(level) / (kPrefilteredLevels - 1));
}

Levels levelsFor(RoughnessRange range) {
  Levels levels;
  for (int level = 0; level < kPrefilteredLevels && !range.empty(); ++level) {
    const auto number = static_cast<float>(level);
    levels[level] =
        number > levelOfRoughness(range.least) - 1 && number < levelOfRoughness(range.most) + 1;
  }
  return levels;
}

void convolve(gl::Device& device, const char* label, Convolution convolution,
              const ConvolutionSource& source, const gl::Texture& target, int level) {
  // Wider lobes need more samples, and have a quarter of the texels each time to pay for them.
  constexpr std::array<int, kPrefilteredLevels> kSamples{1, 5, 16, 48, 96, 192};
  const float roughness = roughnessOfLevel(level);
  device.drawCube(label, target, level, {"ibl/bake.glsl"}, [&](gl::Program& program) {
    program.set("uIsTable", false)
        .set("uFirstRun", nullptr)
        .set("uConvolution", static_cast<int>(convolution))
        .set("uSource", source.cube)
        .set("uLevel", source.level)
        .set("uAlpha", roughness * roughness)
        .set("uSamples", kSamples[level]);
    if (source.lights == nullptr) return;
    program.set("uHidesLights", source.hidesLights)
        .set("uDistantLightCount", static_cast<int>(source.lights->directions.size()))
        .set("uDistantDirections", source.lights->directions)
        .set("uDistantIrradiances", source.lights->irradiances);
  });
}

}  // namespace mirrorball
