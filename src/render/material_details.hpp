// What few materials have, and so is not in every instance's row: maps, alpha and glTF's layers.
// shaders/render/constants.glsl lists the entries.
#pragma once

#include <array>

#include "render/constants.hpp"
#include "render/map_arrays.hpp"
#include "scene/material/material.hpp"

namespace mirrorball {

struct MaterialDetails {
  /// For a material whose preset has been applied.
  explicit MaterialDetails(const Material& material);

  bool has(Map map) const { return layerOf(map) >= 0; }
  float layerOf(Map map) const { return entries[entryOf(map)].w; }
  static int entryOf(Map map) { return kDetailMaps + 2 * static_cast<int>(map); }
  bool operator<(const MaterialDetails& other) const;

  std::array<vec4, kDetailEntries> entries{};
  MapLayers colorMaps{true};
  MapLayers dataMaps;
};

}  // namespace mirrorball
