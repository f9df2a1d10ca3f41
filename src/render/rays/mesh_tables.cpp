#include "render/rays/mesh_tables.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "render/rays/layout.hpp"
#include "scene/graph/simplification.hpp"

namespace mirrorball {
namespace {

// Indices are stored as floats, which count exactly to 2^24; and a table of 4096 rows holds 2^24.
constexpr std::size_t kMostEntries = std::size_t{1} << 24U;
constexpr std::uint32_t kTrianglesInLeaf = 3;

/// A node's box in 16 bits for each side, rounded outward.
glm::uvec3 onGrid(const Bounds& bounds, vec4 grid) {
  const glm::uvec3 low(glm::floor((bounds.min - vec3(grid)) * grid.w - 0.1F));
  const glm::uvec3 high(glm::ceil((bounds.max - vec3(grid)) * grid.w + 0.1F));
  return low | glm::min(high, 65535U) << 16U;
}

/// Each mesh keeps its share of some tens of thousands of triangles.
std::shared_ptr<const Mesh> standIn(const Mesh& mesh, const GpuScene& scene) {
  const float share =
      static_cast<float>(mesh.triangleCount()) / static_cast<float>(scene.modelTriangles);
  return std::make_shared<Mesh>(
      simplified(mesh, std::max(static_cast<int>(96 * std::sqrt(share)), 8)));
}

}  // namespace

Result<> MeshTables::update(const GpuScene& scene, bool simplifies) {
  const bool isNewScene = buildVersion_ != scene.buildVersion;
  if (!isNewScene && shapeVersion_ == scene.shapeVersion) return {};

  std::set<const Mesh*> seen;
  std::vector<const Batch*> rigid;
  std::vector<const Batch*> shaped;
  std::size_t entries = 0;
  for (const Instance& instance : scene.instances) {
    const Batch& batch = scene.batchOf(instance);
    if (batch.is(Shape::Sphere) || !seen.insert(batch.mesh(0).get()).second) continue;
    (instance.shaped != nullptr ? shaped : rigid).push_back(&batch);
    entries +=
        std::max(batch.mesh(0)->indices.size(), kVertexEntries * batch.mesh(0)->positions.size());
  }
  if (entries > kMostEntries && !simplifies)
    return failure("the tracers take at most 5 million triangles and 4 million vertices");

  const auto isIndexed = [&](const Batch* batch) { return meshes_.contains(batch->mesh(0)); };
  const bool keepsRigid = buildVersion_ != 0 && std::ranges::all_of(rigid, isIndexed) &&
                          std::ranges::all_of(shaped, isIndexed);
  buildVersion_ = scene.buildVersion;
  shapeVersion_ = scene.shapeVersion;
  if (keepsRigid && shaped.empty()) return {};
  if (!keepsRigid) {
    meshes_.clear();
    rigid_ = {};
  }
  const Sizes kept = rigid_;
  nodes.entries.resize(kept.nodes);
  triangles.entries.resize(kept.triangles);
  vertices.entries.resize(kept.vertices);
  const auto addAll = [&](const std::vector<const Batch*>& batches) {
    for (const Batch* batch : batches)
      add(*batch, simplifies && batch->model ? standIn(*batch->model, scene) : batch->mesh(0));
  };
  if (!keepsRigid) {
    addAll(rigid);
    rigid_ = sizes();
  }
  addAll(shaped);

  meshNodes_ = nodes.entries.size();
  uploadedNodes_ = kept.nodes;
  triangles.upload(kept.triangles);
  vertices.upload(kept.vertices);
  if (!shaped.empty()) return {};
  // Assigning {} would keep their memory.
  triangles.entries = std::vector<vec4>();
  vertices.entries = std::vector<vec4>();
  return {};
}

void MeshTables::add(const Batch& batch, const std::shared_ptr<const Mesh>& traced) {
  const Mesh& mesh = *traced;
  std::vector<Bounds> bounds(mesh.triangleCount());
  for (std::size_t i = 0; i < mesh.indices.size(); ++i)
    bounds[i / 3].add(mesh.positions[mesh.indices[i]]);
  Bvh bvh;
  bvh.build(bounds, kTrianglesInLeaf);

  const auto firstTriangle = static_cast<int>(triangles.entries.size() / 3);
  const auto count = static_cast<int>(mesh.triangleCount());
  meshes_[batch.mesh(0)] = {traced, addNodes(bvh, firstTriangle), firstTriangle,
                            firstTriangle + count, bvh.order};

  const std::size_t firstVertex = vertices.entries.size() / kVertexEntries;
  const auto addTriangle = [&](std::size_t triangle) {
    for (const std::uint32_t vertex : std::span(&mesh.indices[3 * triangle], 3)) {
      triangles.entries.emplace_back(mesh.positions[vertex], firstVertex + vertex);
    }
  };
  for (const std::size_t triangle : bvh.order) addTriangle(triangle);
  constexpr int kTrianglesOfBox = 12;
  for (int face = 0; face < 6 && count <= kTrianglesOfBox; ++face) {
    const auto facing = [&](std::uint32_t triangle) {
      return mesh.normals[mesh.indices[std::size_t{3} * triangle]][face / 2] *
             (face % 2 == 0 ? 1.F : -1.F);
    };
    addTriangle(std::ranges::max(bvh.order, {}, facing));
  }

  const std::vector<vec4> tangents = tangentsOf(mesh, batch.tangentUvSet);
  for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
    const auto valueOf = [i]<typename Value>(const std::vector<Value>& values, Value otherwise) {
      return values.empty() ? otherwise : values[i];
    };
    vertices.entries.emplace_back(mesh.normals[i], valueOf(mesh.opacities, 1.F));
    vertices.entries.emplace_back(valueOf(mesh.colors, vec3(1)), 0);
    vertices.entries.emplace_back(valueOf(mesh.uvs, vec2(0)), valueOf(mesh.secondUvs, vec2(0)));
    vertices.entries.push_back(valueOf(tangents, vec4(1, 0, 0, 1)));
  }
}

TracedHierarchy MeshTables::addNodes(const Bvh& bvh, int firstItem) {
  const Bounds& all = bvh.nodes.front().bounds;
  // A margin keeps the rounded boxes on the grid.
  const float step =
      std::max({maxComponent(all.size()) / 65000, 1e-6F * maxComponent(glm::abs(all.min)), 1e-20F});
  const TracedHierarchy hierarchy{static_cast<int>(nodes.entries.size()),
                                  vec4(all.min - 8 * step, 1 / step)};
  for (const BvhNode& node : bvh.nodes) {
    const std::uint32_t leaf = ~((firstItem + node.first) << kLeafCountBits | node.count);
    nodes.entries.emplace_back(onGrid(node.bounds, hierarchy.grid),
                               node.count > 0 ? leaf : hierarchy.root + node.first);
  }
  return hierarchy;
}

TracedHierarchy MeshTables::setTop(const Bvh& bvh) {
  nodes.entries.resize(meshNodes_);
  const TracedHierarchy top = addNodes(bvh, 0);
  nodes.upload(std::exchange(uploadedNodes_, meshNodes_));
  return top;
}

}  // namespace mirrorball
