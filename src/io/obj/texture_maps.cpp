#include "io/obj/texture_maps.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace mirrorball {
namespace {

int channel(std::uint32_t texel, unsigned index) {
  return static_cast<int>((texel >> (8 * index)) & 255U);
}

}  // namespace

bool isGrey(const Image& picture) {
  std::int64_t blueness = 0;
  for (const std::uint32_t texel : picture.texels) {
    blueness += channel(texel, 2) - channel(texel, 0);
  }
  // A normal map averages 127.
  return blueness < 40 * static_cast<std::int64_t>(picture.texels.size());
}

Image normalsFromHeights(const Image& heights, float strength) {
  const auto height = [&](int x, int y) {
    const std::size_t index =
        heights.index((x + heights.width) % heights.width, (y + heights.height) % heights.height);
    return static_cast<float>(channel(heights.texels[index], 0)) / 255;
  };
  const float steepness = strength * static_cast<float>(heights.width) / 200;
  Image normals{heights.width, heights.height, PixelFormat::Rgba8, 1, {}};
  normals.texels.reserve(heights.texels.size());
  for (int y = 0; y < heights.height; ++y) {
    for (int x = 0; x < heights.width; ++x) {
      const vec2 fall(height(x - 1, y) - height(x + 1, y), height(x, y + 1) - height(x, y - 1));
      const glm::uvec3 bytes(glm::normalize(vec3(steepness * fall, 1)) * 127.5F + 128.F);
      normals.texels.push_back(bytes.r | bytes.g << 8U | bytes.b << 16U | 0xFF000000U);
    }
  }
  return normals;
}

Image withCutOut(Image color, const Image& mask) {
  const bool opaque = std::ranges::all_of(
      mask.texels, [](std::uint32_t texel) { return channel(texel, 3) == 255; });
  for (int y = 0; y < color.height; ++y) {
    for (int x = 0; x < color.width; ++x) {
      const std::uint32_t cover =
          mask.texels[mask.index(x * mask.width / color.width, y * mask.height / color.height)];
      std::uint32_t& texel = color.texels[color.index(x, y)];
      texel = (texel & 0xFFFFFFU) | static_cast<std::uint32_t>(channel(cover, opaque ? 1 : 3))
                                        << 24U;
    }
  }
  return color;
}

}  // namespace mirrorball
