#include "io/export/baked_lighting.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <vector>

#include "core/directions.hpp"

namespace mirrorball {
namespace {

/// Adds `share` of a face's mean over each texel of a smaller one. The GPU could filter at that
/// size directly, but a sun's narrow lobe would then fall between the texels.
void addReduced(FloatImage& small, const FloatImage& face, float share) {
  const float step = static_cast<float>(face.width) / static_cast<float>(small.width);
  for (int texel = 0; texel < small.width * small.width; ++texel) {
    const vec2 from = vec2(texel % small.width, texel / small.width) * step;
    const ivec2 first(from);
    const ivec2 end = glm::min(ivec2(glm::ceil(from + step)), face.width);
    vec4 sum(0);
    float totalWeight = 0;
    for (int y = first.y; y < end.y; ++y) {
      for (int x = first.x; x < end.x; ++x) {
        const vec2 at(x, y);
        const vec2 overlap = glm::min(at + 1.F, from + step) - glm::max(at, from);
        const float weight =
            overlap.x * overlap.y * cubeTexelSolidAngle((at + 0.5F) / vec2(face.width), face.width);
        sum += weight * face.at(x, y);
        totalWeight += weight;
      }
    }
    small.texels[texel] += share / totalWeight * sum;
  }
}

}  // namespace

BakedLighting bakedLightingIn(const Loaded& input) {
  BakedLighting lighting{input.sky->source};
  std::size_t face = 0;
  for (const auto& [map, bytes] : input.extras) {
    const std::size_t texels = bytes.size() / sizeof(vec4);
    const auto side = static_cast<int>(std::lround(std::sqrt(texels)));
    FloatImage* image = &lighting.brdf;
    if (map == "prefiltered" && face == 0) lighting.prefiltered.emplace_back();
    if (map == "prefiltered") image = &lighting.prefiltered.back()[face];
    if (map == "irradiance") image = &lighting.irradiance[face];
    if (map != "brdf") face = (face + 1) % kCubeFaces;
    *image = FloatImage(side, side);
    bytes.copy(reinterpret_cast<char*>(image->texels.data()), image->texels.size() * sizeof(vec4));
  }
  return lighting;
}

std::vector<CubeImages> reducedPrefiltered(const std::vector<CubeImages>& levels, int size) {
  // Even the roughest lobe needs four texels across a face.
  const int most = static_cast<int>(std::bit_width(static_cast<unsigned>(size / 4)));
  const int last = static_cast<int>(levels.size()) - 1;
  std::vector<CubeImages> reduced(std::min(last + 1, most));
  for (std::size_t level = 0; level < reduced.size(); ++level) {
    const float source = static_cast<float>(level * last) / static_cast<float>(reduced.size() - 1);
    const auto below = static_cast<std::size_t>(source);
    const float share = glm::fract(source);
    for (int face = 0; face < kCubeFaces; ++face) {
      FloatImage& image = reduced[level][face] = FloatImage(size >> level, size >> level);
      addReduced(image, levels[below][face], 1 - share);
      if (share > 0) addReduced(image, levels[below + 1][face], share);
    }
  }
  return reduced;
}

}  // namespace mirrorball
