#include "io/image/orientation.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

#include "io/files/binary_reader.hpp"

namespace mirrorball {

Orientation exifOrientation(std::string_view exif) {
  constexpr std::uint16_t kOrientationTag = 0x112;
  constexpr std::uint16_t kLong = 4;
  BinaryReader reader(exif, exif.starts_with("MM") ? std::endian::big : std::endian::little);
  // The first directory describes the picture, and the second its thumbnail.
  reader.seek(reader.seek(4).u32());
  for (int entries = reader.u16(); entries > 0 && !reader.ranOut(); --entries) {
    const std::size_t next = reader.position() + 12;
    if (reader.u16() == kOrientationTag) {
      const bool isLong = reader.u16() == kLong;
      reader.u32();  // How many values there are.
      const std::uint32_t value = isLong ? reader.u32() : reader.u16();
      if (value >= 1 && value <= 8) return static_cast<Orientation>(value);
    }
    reader.seek(next);
  }
  return Orientation::Upright;
}

Image oriented(Image stored, Orientation orientation) {
  using enum Orientation;
  if (orientation == Upright) return stored;
  const bool swapsAxes = orientation >= Transpose;
  const bool fromRight = orientation == MirrorLeftRight || orientation == HalfTurn ||
                         orientation == Transverse || orientation == TurnAnticlockwise;
  const bool fromBottom = orientation == HalfTurn || orientation == MirrorTopBottom ||
                          orientation == TurnClockwise || orientation == Transverse;
  Image result = stored;
  if (swapsAxes) std::swap(result.width, result.height);
  for (int y = 0; y < result.height; ++y) {
    for (int x = 0; x < result.width; ++x) {
      ivec2 from = swapsAxes ? ivec2(y, x) : ivec2(x, y);
      if (fromRight) from.x = stored.width - 1 - from.x;
      if (fromBottom) from.y = stored.height - 1 - from.y;
      result.texels[result.index(x, y)] = stored.texels[stored.index(from.x, from.y)];
    }
  }
  return result;
}

}  // namespace mirrorball
