// Meshes as shaders/trace/bvh.glsl reads them: hierarchies, triangles and vertices.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "core/bvh.hpp"
#include "gl/table.hpp"
#include "render/gpu_scene.hpp"

namespace mirrorball {

/// Where a hierarchy lies in the table of nodes.
struct TracedHierarchy {
  int root = 0;
  vec4 grid{0};  ///< Where its boxes' coordinates are 0, and their steps in one unit.
};

struct TracedMesh {
  std::shared_ptr<const Mesh> mesh;  ///< The batch's own, or a coarse stand-in.
  TracedHierarchy hierarchy;
  int firstTriangle = 0;
  int firstFace = 0;                 ///< Of a box or a plane: one triangle for each side.
  std::vector<std::uint32_t> order;  ///< Which of the mesh's triangles each of its own is.
};

class MeshTables {
 public:
  /// Meshes are indexed once, apart from those that change their shape.
  Result<> update(const GpuScene& scene, bool simplifies);
  /// For any batch but a sphere's.
  const TracedMesh& of(const Batch& batch) const { return meshes_.at(batch.mesh(0)); }
  /// Puts a hierarchy of instances after the meshes', in place of the last, and uploads the nodes.
  TracedHierarchy setTop(const Bvh& bvh);

  gl::TableOf<glm::uvec4> nodes;
  gl::Table triangles;
  gl::Table vertices;

 private:
  struct Sizes {
    std::size_t nodes = 0;
    std::size_t triangles = 0;
    std::size_t vertices = 0;
  };

  Sizes sizes() const {
    return {nodes.entries.size(), triangles.entries.size(), vertices.entries.size()};
  }
  void add(const Batch& batch, const std::shared_ptr<const Mesh>& traced);
  TracedHierarchy addNodes(const Bvh& bvh, int firstItem);

  std::map<std::shared_ptr<const Mesh>, TracedMesh> meshes_;
  Sizes rigid_;  ///< The meshes that keep their shape come first.
  std::size_t meshNodes_ = 0;
  std::size_t uploadedNodes_ = 0;
  std::uint64_t buildVersion_ = 0;
  std::uint64_t shapeVersion_ = 0;
};

}  // namespace mirrorball
