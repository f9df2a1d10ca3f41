// A loaded model: one mesh for each material that it uses.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "scene/graph/mesh.hpp"
#include "scene/material/material.hpp"

namespace mirrorball {

struct ModelPart {
  std::string materialName;
  Material material;
  std::shared_ptr<const Mesh> mesh;
};

struct Model {
  std::vector<ModelPart> parts;
  Bounds bounds;
  /// Files that it names and that were not found.
  std::vector<std::string> missing;
};

}  // namespace mirrorball
