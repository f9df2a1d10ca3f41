// The built-in photographs' file, a tenth the size of an .hdr. Radiance up to a ceiling is a JPEG
// with logarithmic values, so that its error is the same share of dark and of bright. The few
// texels that it cannot hold, the sun and lamps, are stored exactly.
//
// Layout: PackedSkyHeader, then its number of ExactTexel, then the JPEG.
#pragma once

#include <cmath>
#include <cstdint>
#include <string_view>

#include "core/image.hpp"
#include "core/result.hpp"

namespace mirrorball {

struct PackedSkyHeader {
  float scale = 1;    ///< Image::scale.
  float toe = 1;      ///< Below this the curve is nearly linear.
  float ceiling = 1;  ///< What byte 255 stands for.
  std::uint32_t exactCount = 0;

  float valueOf(float byte) const {
    return toe * std::expm1(byte / 255 * std::log1p(ceiling / toe));
  }
  float byteOf(float value) const {
    return 255 * std::log1p(value / toe) / std::log1p(ceiling / toe);
  }
};

struct ExactTexel {
  std::uint32_t index = 0;
  std::uint32_t rgb9e5 = 0;
};

/// Errors give only the cause.
Result<Image> decodePackedSky(std::string_view bytes);

}  // namespace mirrorball
