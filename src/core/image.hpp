// Pictures in memory. Rows run from the top down, as in files.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/math.hpp"

namespace mirrorball {

/// Every format is four bytes a texel and goes to the GPU as it is.
enum class PixelFormat : std::uint8_t {
  Srgba8,  ///< Colour. Red is the low byte.
  Rgba8,   ///< Data: normals, roughness.
  Rgb9e5,  ///< Radiance: GL_RGB9_E5, three 9-bit mantissas that share an exponent.
};

inline constexpr float kMaxRgb9e5 = 65408;

/// Negative and NaN channels become 0, and those above kMaxRgb9e5 that value.
std::uint32_t packRgb9e5(vec3 color);

inline vec3 unpackRgb9e5(std::uint32_t texel) {
  const auto unit = std::bit_cast<float>(((texel >> 27U) + 127U - 24U) << 23U);
  return vec3(texel & 511U, (texel >> 9U) & 511U, (texel >> 18U) & 511U) * unit;
}

struct Image {
  int width = 0;
  int height = 0;
  PixelFormat format = PixelFormat::Srgba8;
  /// Radiance is the stored colour times this, so a sun past the half-float range keeps its energy.
  float scale = 1;
  std::vector<std::uint32_t> texels;

  std::size_t index(int x, int y) const { return static_cast<std::size_t>(y) * width + x; }
  /// Decoded and scaled.
  vec3 linear(int x, int y) const;
  /// Decodes and scales `width` texels: much faster than one at a time.
  void linearRow(int y, vec3* row) const;
};

/// Half the size, rounded up, by averaging light.
Image halved(const Image& image);

/// Linear values at full precision: what is read back from the GPU or written to a file.
struct FloatImage {
  int width = 0;
  int height = 0;
  std::vector<vec4> texels;

  FloatImage() = default;
  FloatImage(int columns, int rows)
      : width(columns), height(rows), texels(static_cast<std::size_t>(columns) * rows) {}

  vec4& at(int x, int y) { return texels[static_cast<std::size_t>(y) * width + x]; }
  const vec4& at(int x, int y) const { return texels[static_cast<std::size_t>(y) * width + x]; }
};

}  // namespace mirrorball
