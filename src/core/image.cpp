#include "core/image.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/color.hpp"

namespace mirrorball {
namespace {

using ByteTable = std::array<float, 256>;

const ByteTable& byteValues(PixelFormat format) {
  static const auto tables = [] {
    std::array<ByteTable, 2> values{};
    for (std::size_t byte = 0; byte < 256; ++byte) {
      values[0][byte] = static_cast<float>(byte) / 255;
      values[1][byte] = linearFromSrgb(values[0][byte]);
    }
    return values;
  }();
  return tables[format == PixelFormat::Srgba8 ? 1 : 0];
}

vec3 unpackBytes(std::uint32_t texel, const ByteTable& values) {
  return {values[texel & 255U], values[(texel >> 8U) & 255U], values[(texel >> 16U) & 255U]};
}

std::uint32_t packBytes(vec3 color, std::uint32_t alpha, PixelFormat format) {
  if (format == PixelFormat::Srgba8) return srgbBytesFromLinear(color) | alpha << 24U;
  const glm::uvec3 bytes(color * 255.F + 0.5F);
  return bytes.r | bytes.g << 8U | bytes.b << 16U | alpha << 24U;
}

}  // namespace

std::uint32_t packRgb9e5(vec3 color) {
  for (int channel = 0; channel < 3; ++channel) {
    color[channel] = color[channel] > 0 ? std::min(color[channel], kMaxRgb9e5) : 0;
  }
  // Rounding to nine bits first lets a carry move the exponent up.
  const std::uint32_t rounded = std::bit_cast<std::uint32_t>(maxComponent(color)) + (1U << 14U);
  const std::uint32_t exponent = std::max(rounded >> 23U, 111U) - 111U;
  const auto perUnit = std::bit_cast<float>((127U + 24U - exponent) << 23U);
  const glm::uvec3 mantissa(color * perUnit + 0.5F);
  return mantissa.r | mantissa.g << 9U | mantissa.b << 18U | exponent << 27U;
}

vec3 Image::linear(int x, int y) const {
  const std::uint32_t texel = texels[index(x, y)];
  return scale * (format == PixelFormat::Rgb9e5 ? unpackRgb9e5(texel)
                                                : unpackBytes(texel, byteValues(format)));
}

void Image::linearRow(int y, vec3* row) const {
  const std::uint32_t* source = &texels[index(0, y)];
  if (format == PixelFormat::Rgb9e5) {
    for (int x = 0; x < width; ++x) row[x] = scale * unpackRgb9e5(source[x]);
    return;
  }
  const ByteTable& values = byteValues(format);
  for (int x = 0; x < width; ++x) row[x] = scale * unpackBytes(source[x], values);
}

Image halved(const Image& image) {
  Image half{(image.width + 1) / 2, (image.height + 1) / 2, image.format, image.scale, {}};
  half.texels.resize(half.index(0, half.height));
  std::vector<vec3> upper(image.width);
  std::vector<vec3> lower(image.width);
  for (int y = 0; y < half.height; ++y) {
    const int top = 2 * y;
    const int bottom = std::min(top + 1, image.height - 1);
    image.linearRow(top, upper.data());
    image.linearRow(bottom, lower.data());
    for (int x = 0; x < half.width; ++x) {
      const int left = 2 * x;
      const int right = std::min(left + 1, image.width - 1);
      const vec3 mean =
          (upper[left] + upper[right] + lower[left] + lower[right]) * (0.25F / image.scale);
      const auto alphaAt = [&](int u, int v) { return image.texels[image.index(u, v)] >> 24U; };
      const std::uint32_t alphaSum =
          alphaAt(left, top) + alphaAt(right, top) + alphaAt(left, bottom) + alphaAt(right, bottom);
      half.texels[half.index(x, y)] = image.format == PixelFormat::Rgb9e5
                                          ? packRgb9e5(mean)
                                          : packBytes(mean, (alphaSum + 2) / 4, image.format);
    }
  }
  return half;
}

}  // namespace mirrorball
