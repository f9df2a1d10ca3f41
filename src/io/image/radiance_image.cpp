#include "io/image/radiance_image.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "io/files/limits.hpp"

namespace mirrorball {
namespace {

/// Rgb9e5's exponent 0 in the terms of exponents_.
constexpr int kLowestExponent = 113;
constexpr int kExponentRange = 31;

float harmless(float value) {
  if (value == std::numeric_limits<float>::infinity()) return kLargestHalf;
  return value > 0 ? std::min(value, 1e30F) : 0;
}

/// The exponent that becomes Rgb9e5's 0: high enough for the brightest texel, unless that is a
/// freak that would push the typical one out of range.
int chooseLowestExponent(const std::vector<std::uint8_t>& exponents) {
  std::uint8_t highest = 0;
  for (const std::uint8_t exponent : exponents) highest = std::max(highest, exponent);
  if (highest <= kLowestExponent + kExponentRange) return kLowestExponent;
  std::uint64_t sum = 0;
  std::uint64_t count = 0;
  for (const std::uint8_t exponent : exponents) {
    sum += exponent;
    count += exponent != 0 ? 1 : 0;
  }
  const auto typical = static_cast<int>(sum / count);
  constexpr int kLargestShift = 40;
  return std::clamp(std::min(highest - kExponentRange, typical - 4), kLowestExponent,
                    kLowestExponent + kLargestShift);
}

std::uint32_t outOfRange(std::uint32_t mantissas, int exponent) {
  if (exponent < -9) return 0;
  const vec3 color(mantissas & 511U, (mantissas >> 9U) & 511U, mantissas >> 18U);
  return packRgb9e5(color * std::ldexp(1.F, std::min(exponent, 64) - 24));
}

}  // namespace

Result<> checkPictureSize(std::int64_t width, std::int64_t height) {
  const std::string size = std::to_string(width) + "x" + std::to_string(height);
  if (width < 1 || height < 1) return failure("a picture cannot be " + size + " texels");
  if (width > kMaxPictureSide || height > kMaxPictureSide || width * height > kMaxTexels) {
    return failure(size + " texels is larger than the limit of 16384x8192");
  }
  return {};
}

RadianceImage::RadianceImage(int width, int height)
    : image_{width, height, PixelFormat::Rgb9e5, 1, {}}, exponents_(image_.index(0, height)) {
  image_.texels.resize(exponents_.size());
}

void RadianceImage::set(int x, int y, std::span<const vec3> colors) {
  std::size_t index = image_.index(x, y);
  for (const vec3& given : colors) {
    const vec3 color(harmless(given.r), harmless(given.g), harmless(given.b));
    // Rounding to nine bits first lets a carry move the exponent up.
    const std::uint32_t power =
        (std::bit_cast<std::uint32_t>(maxComponent(color)) + (1U << 14U)) >> 23U;
    const bool black = power < 16;
    const float perUnit = black ? 0 : std::bit_cast<float>((2 * 127U + 8U - power) << 23U);
    const glm::uvec3 mantissa(color * perUnit + 0.5F);
    image_.texels[index] = mantissa.r | mantissa.g << 9U | mantissa.b << 18U;
    exponents_[index++] = static_cast<std::uint8_t>(black ? 0 : power + 2);
  }
}

void RadianceImage::setRgbeRow(int y, const std::uint8_t* planes) {
  const auto width = static_cast<std::size_t>(image_.width);
  std::uint32_t* row = &image_.texels[image_.index(0, y)];
  for (std::size_t x = 0; x < width; ++x) {
    row[x] = std::uint32_t{planes[x]} << 1U | std::uint32_t{planes[width + x]} << 10U |
             std::uint32_t{planes[2 * width + x]} << 19U;
  }
  std::copy_n(planes + 3 * width, width, &exponents_[image_.index(0, y)]);
}

Image RadianceImage::finish() && {
  const int lowest = chooseLowestExponent(exponents_);
  image_.scale = std::ldexp(1.F, lowest - kLowestExponent);
  std::uint32_t* texel = image_.texels.data();
  for (const std::uint8_t stored : exponents_) {
    const auto exponent = static_cast<std::uint32_t>(stored - lowest);
    *texel =
        exponent <= kExponentRange ? *texel | exponent << 27U : outOfRange(*texel, stored - lowest);
    ++texel;
  }
  return std::move(image_);
}

}  // namespace mirrorball
