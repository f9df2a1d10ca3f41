// Collects radiance of any size and packs it as Rgb9e5. The image's scale depends on its brightest
// texel, so until the end each texel's exponent is kept apart, at a float's full range.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/image.hpp"
#include "core/result.hpp"

namespace mirrorball {

inline constexpr float kLargestHalf = 65504;

/// The error gives only the cause.
Result<> checkPictureSize(std::int64_t width, std::int64_t height);

class RadianceImage {
 public:
  RadianceImage(int width, int height);

  /// From (x, y) to the right. Negative and NaN channels become 0, and infinite ones the largest
  /// half float, which is where they overflowed.
  void set(int x, int y, std::span<const vec3> colors);
  /// A row of Radiance's RGBE bytes: all its reds, then greens, blues and exponents.
  void setRgbeRow(int y, const std::uint8_t* planes);

  Image finish() &&;

 private:
  Image image_;
  /// A channel is its mantissa times 2^(exponent - 137), as in RGBE with one more bit. 0 is black.
  std::vector<std::uint8_t> exponents_;
};

}  // namespace mirrorball
