// Recognises a cube's six files by their names: posx, px, +x, right or Quake's _rt, with any text
// before or after and in any letter case.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

namespace mirrorball {

struct FaceSet {
  /// In the order of kFaceFileNames. Empty for a face that is not there.
  std::array<std::string, 6> paths;
  /// What this set calls each face.
  std::array<const char*, 6> words{};
  /// Quake's top and bottom are stored a quarter turn from everyone else's.
  bool quake = false;

  int count() const;
};

/// The sets with the most faces, if that is two or more.
std::vector<FaceSet> findFaceSets(std::span<const std::string> paths);

}  // namespace mirrorball
