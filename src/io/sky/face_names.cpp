#include "io/sky/face_names.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/files/paths.hpp"
#include "io/files/plain_text.hpp"
#include "io/sky/cube_faces.hpp"

namespace mirrorball {
namespace {

using Words = std::array<const char*, 6>;

constexpr Words kQuakeWords{"lf", "rt", "up", "dn", "ft", "bk"};
constexpr std::array<Words, 12> kNamings{{
    kFaceFileNames,
    {"px", "nx", "py", "ny", "pz", "nz"},
    {"+x", "-x", "+y", "-y", "+z", "-z"},
    {"x+", "x-", "y+", "y-", "z+", "z-"},
    {"pos_x", "neg_x", "pos_y", "neg_y", "pos_z", "neg_z"},
    {"pos-x", "neg-x", "pos-y", "neg-y", "pos-z", "neg-z"},
    {"positive_x", "negative_x", "positive_y", "negative_y", "positive_z", "negative_z"},
    {"positivex", "negativex", "positivey", "negativey", "positivez", "negativez"},
    {"xpos", "xneg", "ypos", "yneg", "zpos", "zneg"},
    {"right", "left", "top", "bottom", "front", "back"},
    {"right", "left", "up", "down", "front", "back"},
    kQuakeWords,
}};

}  // namespace

int FaceSet::count() const {
  return static_cast<int>(paths.size() - std::ranges::count(paths, ""));
}

std::vector<FaceSet> findFaceSets(std::span<const std::string> paths) {
  std::vector<FaceSet> best;
  int most = 2;
  for (const Words& words : kNamings) {
    // Faces belong together when the rest of their paths is the same.
    std::map<std::string, FaceSet> sets;
    for (const std::string& path : paths) {
      const std::string name = lowerCase(stem(path));
      for (std::size_t face = 0; face < words.size(); ++face) {
        const std::string_view word = words[face];
        for (std::size_t at = name.find(word); at != std::string::npos;
             at = name.find(word, at + 1)) {
          FaceSet& set = sets[folderOf(path) + std::string(name).replace(at, word.size(), "/")];
          if (set.paths[face].empty()) set.paths[face] = path;
        }
      }
    }
    for (auto& [rest, set] : sets) {
      if (set.count() < most) continue;
      if (set.count() > most) best.clear();
      most = set.count();
      set.words = words;
      set.quake = &words == &kNamings.back();
      best.push_back(std::move(set));
    }
  }
  return best;
}

}  // namespace mirrorball
