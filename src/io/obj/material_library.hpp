// The materials that an OBJ file uses, from its MTL files and with their maps loaded. Whatever is
// missing or broken becomes a warning.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/files/file_finder.hpp"

namespace mirrorball {

struct ModelMaterials {
  /// One for each name asked for: nothing where no MTL file has it.
  std::vector<std::optional<Material>> materials;
  /// Files that are named and were not found.
  std::vector<std::string> missing;
};

/// `libraries` holds what follows each of the model's mtllib statements.
ModelMaterials loadMaterials(FileFinder& finder, const std::string& modelPath,
                             std::span<const std::string> libraries,
                             std::span<const std::string> names,
                             std::vector<std::string>& warnings);

}  // namespace mirrorball
