// Between a cube's faces as files hold them and as the renderer does.
//
// GL's cube map is left-handed: looked up with the directions of a right-handed world, a face reads
// as in a mirror. So each face is mirrored once on the way in, and the two Z faces change places,
// which puts "posz", the front, toward -Z where the default camera looks.
#pragma once

#include <algorithm>
#include <array>

#include "core/directions.hpp"
#include "core/image.hpp"

namespace mirrorball {

/// In the order of files: right, left, top, bottom, front, back.
inline constexpr std::array<const char*, kCubeFaces> kFaceFileNames{"posx", "negx", "posy",
                                                                    "negy", "posz", "negz"};

/// Where each file's face lies in a horizontal cross, in cells.
inline constexpr std::array<std::array<int, 2>, kCubeFaces> kCrossCells{
    {{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}}};

/// The world's face for a file's, and the other way round.
constexpr int counterpartFace(int face) { return face < 4 ? face : 9 - face; }

/// The top and bottom are mirrored top to bottom, and the sides left to right.
constexpr bool isMirroredVertically(int face) { return face / 2 == 1; }

inline void mirrorFace(Image& image, int face) {
  const auto row = [&](int y) { return image.texels.data() + image.index(0, y); };
  for (int y = 0; y < image.height; ++y) {
    const int opposite = image.height - 1 - y;
    if (!isMirroredVertically(face)) {
      std::reverse(row(y), row(y + 1));
    } else if (y < opposite) {
      std::swap_ranges(row(y), row(y + 1), row(opposite));
    }
  }
}

}  // namespace mirrorball
