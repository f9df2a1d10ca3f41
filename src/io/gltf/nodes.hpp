// A glTF file's tree of nodes, and what the nodes of its default scene hold.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "io/gltf/file.hpp"
#include "scene/graph/model.hpp"

namespace mirrorball::gltf {

/// Of primitives in one model. Each is an instance that every view has to cull and sort.
inline constexpr std::size_t kMaxPlacements = 100'000;

inline std::string tooManyPlacements() {
  return "it places more than the limit of " + std::to_string(kMaxPlacements) + " meshes";
}

/// What one of the file's nodes has become among the model's.
struct NodeLink {
  int node = -1;
  /// The nodes that place its mesh, which follow one another: itself, or its instances.
  int firstPlaced = 0;
  int placedCount = 0;
};

/// Both lists are in the file's order.
struct NodeTree {
  std::vector<NodeLink> links;
  std::vector<std::vector<Placement>> placementsOfMesh;
};

/// Fills in the model's nodes, lights and cameras.
NodeTree readNodes(File& file, Model& model);

}  // namespace mirrorball::gltf
