// MTL materials, read by tinyobjloader and converted. docs/formats.md gives the rules.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "scene/material/material.hpp"

namespace mirrorball {

/// The colour of a surface that is given none.
inline constexpr float kPlainGrey = 0.7F;

/// A material with its maps named but not yet loaded.
struct MtlMaterial {
  Material material;
  std::string bumpSource;  ///< Normals or heights: only the picture can tell.
  float bumpStrength = 1;
  std::string cutOutSource;
  /// Pictures that it names and that the renderer has no use for.
  std::vector<std::string> unusedSources;
};

/// By name. `text` has no byte-order mark.
std::map<std::string, MtlMaterial> parseMtl(std::string_view text);

}  // namespace mirrorball
