#include "render/map_arrays.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

namespace mirrorball {
namespace {

/// Blends all four bytes at once, two in each half. `share` runs from 0 to 256.
std::uint32_t mixBytes(std::uint32_t a, std::uint32_t b, std::uint32_t share) {
  constexpr std::uint32_t kEven = 0x00FF00FF;
  const auto mixed = [&](unsigned shift) {
    return ((a >> shift & kEven) * (256 - share) + (b >> shift & kEven) * share + 0x00800080) >>
               8U &
           kEven;
  };
  return mixed(0) | mixed(8) << 8U;
}

/// For an image that is no larger than `size`.
std::vector<std::uint32_t> stretched(const Image& image, ivec2 size, bool isPixelated) {
  const ivec2 source(image.width, image.height);
  std::vector<std::uint32_t> texels;
  texels.reserve(static_cast<std::size_t>(size.x) * size.y);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const vec2 point = glm::max((vec2(x, y) + 0.5F) * vec2(source) / vec2(size) - 0.5F, 0.F);
      const ivec2 low(point + (isPixelated ? 0.5F : 0.F));
      const ivec2 high = glm::min(low + 1, source - 1);
      const glm::uvec2 share(isPixelated ? vec2(0) : 256.F * glm::fract(point));
      const auto row = [&](int at) {
        return mixBytes(image.texels[image.index(low.x, at)], image.texels[image.index(high.x, at)],
                        share.x);
      };
      texels.push_back(mixBytes(row(low.y), row(high.y), share.y));
    }
  }
  return texels;
}

/// Some drivers' anisotropic filters blur what they magnify, which would mix the cells of a
/// palette.
gl::Filter filterFor(const MapLayers& layers, ivec2 size) {
  constexpr int kLargestPalette = 64;
  const bool hasCells = std::min(size.x, size.y) <= kLargestPalette ||
                        std::ranges::any_of(layers.list, &MapLayer::isPixelated);
  return layers.isForRays || hasCells ? gl::Filter::Linear : gl::Filter::Anisotropic;
}

void fill(const gl::Texture& array, const MapLayers& layers) {
  const ivec2 size = array.size();
  int index = 0;
  for (const MapLayer& layer : layers.list) {
    Image reduced;
    const Image& image = gl::fitted(*layer.image, std::max(size.x, size.y), reduced);
    if (ivec2(image.width, image.height) == size) {
      array.upload(image.texels.data(), index++);
    } else {
      array.upload(stretched(image, size, layer.isPixelated).data(), index++);
    }
  }
  array.generateMipmaps();
}

}  // namespace

int MapLayers::add(const MapLayer& layer) {
  const auto index = std::ranges::find(list, layer) - list.begin();
  if (index == std::ssize(list)) list.push_back(layer);
  return static_cast<int>(index);
}

const gl::Texture* MapArrays::want(const MapLayers& layers) {
  if (layers.list.empty()) return nullptr;
  Array& array = arrays_[layers];
  array.isWanted = true;
  return &array.texture;
}

void MapArrays::upload(int mostTexels) {
  std::erase_if(arrays_, [](const auto& entry) { return !entry.second.isWanted; });
  std::erase_if(leastAlphas_, [](const auto& entry) { return entry.first.expired(); });
  if (arrays_.empty()) return;

  const auto fitWithin = [&](int side) {
    double texels = 0;
    for (auto& [layers, array] : arrays_) {
      array.size = ivec2(1);
      for (const MapLayer& layer : layers.list) {
        array.size = glm::max(array.size, {layer.image->width, layer.image->height});
      }
      while (std::max(array.size.x, array.size.y) > side) array.size = (array.size + 1) / 2;
      texels += static_cast<double>(layers.list.size()) * array.size.x * array.size.y;
    }
    return texels <= mostTexels;
  };
  for (int side = gl::maxTextureSize(); !fitWithin(side) && side > 1;) side /= 2;

  for (auto& [layers, array] : arrays_) {
    array.isWanted = false;
    if (array.texture.ensure({.target = GL_TEXTURE_2D_ARRAY,
                              .format = layers.holdsColors ? gl::kSrgba8 : gl::kRgba8,
                              .size = array.size,
                              .levels = gl::kAllLevels,
                              .layers = static_cast<int>(layers.list.size()),
                              .filter = filterFor(layers, array.size),
                              .wrapU = GL_REPEAT,
                              .wrapV = GL_REPEAT})) {
      fill(array.texture, layers);
    }
  }
}

float MapArrays::leastAlpha(const std::shared_ptr<const Image>& image) {
  const auto [known, isNew] = leastAlphas_.emplace(image, 0);
  // Alpha is the highest byte, so the least texel has the least.
  if (isNew) known->second = static_cast<float>(std::ranges::min(image->texels) >> 24U) / 255;
  return known->second;
}

}  // namespace mirrorball
