// A camera stores its sensor's rows as they come, and notes in Exif which way up it was held.
// Reference: CIPA DC-008, "Exif", the Orientation tag.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/image.hpp"

namespace mirrorball {

/// What must be done to the stored picture, by Exif's numbers.
enum class Orientation : std::uint8_t {
  Upright = 1,
  MirrorLeftRight,
  HalfTurn,
  MirrorTopBottom,
  Transpose,
  TurnClockwise,
  Transverse,
  TurnAnticlockwise
};

/// Upright if `exif` is empty, damaged or does not say.
Orientation exifOrientation(std::string_view exif);

Image oriented(Image stored, Orientation orientation);

}  // namespace mirrorball
