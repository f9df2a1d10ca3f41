#include "scene/graph/simplification.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace mirrorball {
namespace {

/// How fast uvs change along the surface, from a sample of its edges.
float uvPerUnit(const Mesh& mesh) {
  if (mesh.uvs.empty()) return 0;
  vec2 lengths(0, 1e-20F);
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3 * (1 + mesh.triangleCount() / 1000)) {
    const std::uint32_t from = mesh.indices[i];
    const std::uint32_t to = mesh.indices[i + 1];
    lengths += vec2(glm::distance(mesh.uvs[from], mesh.uvs[to]),
                    glm::distance(mesh.positions[from], mesh.positions[to]));
  }
  return lengths.x / lengths.y;
}

std::uint32_t hashOf(vec3 position) {
  std::uint32_t hash = 0;
  for (int axis = 0; axis < 3; ++axis)
    hash = std::rotl((hash ^ std::bit_cast<std::uint32_t>(position[axis])) * 0x9E3779B1U, 15);
  return hash;
}

constexpr std::uint32_t kNone = ~0U;

/// The vertices of one cell that lie on one side of a crease or a seam. They become one vertex.
struct Wedge {
  std::uint32_t cell = 0;
  std::uint32_t first = 0;   ///< Of those vertices.
  std::uint32_t anchor = 0;  ///< The first of the whole cell. Its wedges meet there, with no crack.
  std::uint32_t next = kNone;  ///< In its bucket.
};

class Clusters {
 public:
  Clusters(const Mesh& mesh, int cells)
      : mesh_(mesh),
        cells_(cells),
        cellSize_(std::max(maxComponent(mesh.bounds.size()), 1e-20F) / static_cast<float>(cells)),
        seamWidth_(4 * cellSize_ * uvPerUnit(mesh)),
        wedgeOf_(mesh.positions.size()),
        buckets_(mesh.positions.size() | 1U, kNone) {
    for (std::uint32_t vertex = 0; vertex < wedgeOf_.size(); ++vertex)
      wedgeOf_[vertex] = findWedge(vertex);
  }

  /// Gives each vertex its own place again in the cells through which a rim runs.
  void keepRims() {
    // Within a surface each edge is walked once each way, so there these sums come to 0.
    std::vector<std::uint32_t> unmatched(wedgeOf_.size());
    for (std::size_t i = 0; i < mesh_.indices.size(); i += 3) {
      const auto corner = [&](int which) { return mesh_.indices[i + which]; };
      const auto hash = [&](int which) { return hashOf(mesh_.positions[corner(which)]); };
      const glm::uvec3 hashes(hash(0), hash(1), hash(2));
      for (int at = 0; at < 3; ++at)
        unmatched[wedges_[wedgeOf_[corner(at)]].anchor] +=
            hashes[(at + 1) % 3] - hashes[(at + 2) % 3];
    }
    for (std::uint32_t vertex = 0; vertex < wedgeOf_.size(); ++vertex) {
      if (unmatched[wedges_[wedgeOf_[vertex]].anchor] == 0) continue;
      wedgeOf_[vertex] = static_cast<std::uint32_t>(wedges_.size());
      wedges_.push_back({.first = vertex, .anchor = vertex});
    }
  }

  /// Each wedge gets the value of one of its vertices.
  template <typename Value>
  std::vector<Value> picked(const std::vector<Value>& values,
                            std::uint32_t Wedge::* which = &Wedge::first) const {
    std::vector<Value> chosen(values.empty() ? 0 : wedges_.size());
    for (std::size_t i = 0; i < chosen.size(); ++i) chosen[i] = values[wedges_[i].*which];
    return chosen;
  }

  /// Each wedge gets the mean of them all, so that detail blurs away and does not sparkle.
  std::vector<vec3> averaged(const std::vector<vec3>& values) const {
    std::vector<vec3> means(values.empty() ? 0 : wedges_.size());
    std::vector<float> counts(means.size());
    for (std::size_t vertex = 0; vertex < values.size(); ++vertex) {
      const std::uint32_t wedge = wedgeOf_[vertex];
      means[wedge] = glm::mix(means[wedge], values[vertex], 1 / ++counts[wedge]);
    }
    return means;
  }

  /// Of the triangles whose corners lie in three cells.
  std::vector<std::uint32_t> indices() const {
    std::vector<std::uint32_t> kept;
    for (std::size_t i = 0; i < mesh_.indices.size(); i += 3) {
      const glm::uvec3 before(mesh_.indices[i], mesh_.indices[i + 1], mesh_.indices[i + 2]);
      glm::uvec3 wedges(wedgeOf_[before.x], wedgeOf_[before.y], wedgeOf_[before.z]);
      const glm::uvec3 after(wedges_[wedges.x].anchor, wedges_[wedges.y].anchor,
                             wedges_[wedges.z].anchor);
      // A mesh needs one triangle, even if that has collapsed.
      if (i > 0 && (after.x == after.y || after.y == after.z || after.z == after.x)) continue;
      // One that has folded over would show its dark back.
      if (glm::dot(facing(before), facing(after)) < 0) std::swap(wedges.y, wedges.z);
      for (int corner = 0; corner < 3; ++corner) kept.push_back(wedges[corner]);
    }
    return kept;
  }

 private:
  vec3 facing(glm::uvec3 corners) const {
    const vec3 first = mesh_.positions[corners.x];
    return glm::cross(mesh_.positions[corners.y] - first, mesh_.positions[corners.z] - first);
  }

  bool areAlike(std::uint32_t vertex, std::uint32_t other) const {
    return glm::dot(mesh_.normals[vertex], mesh_.normals[other]) > 0.5F &&
           (mesh_.uvs.empty() || glm::distance(mesh_.uvs[vertex], mesh_.uvs[other]) <= seamWidth_);
  }

  std::uint32_t findWedge(std::uint32_t vertex) {
    const glm::ivec3 at = glm::clamp(
        glm::ivec3((mesh_.positions[vertex] - mesh_.bounds.min) / cellSize_), 0, cells_ - 1);
    const auto cell = static_cast<std::uint32_t>((at.z * cells_ + at.y) * cells_ + at.x);
    std::uint32_t& latest = buckets_[cell % buckets_.size()];
    std::uint32_t anchor = vertex;
    int inCell = 0;
    for (std::uint32_t wedge = latest; wedge != kNone; wedge = wedges_[wedge].next) {
      constexpr int kMostInCell = 8;
      if (wedges_[wedge].cell != cell) continue;
      if (++inCell == kMostInCell || areAlike(vertex, wedges_[wedge].first)) return wedge;
      anchor = wedges_[wedge].anchor;
    }
    wedges_.push_back({cell, vertex, anchor, latest});
    return latest = static_cast<std::uint32_t>(wedges_.size() - 1);
  }

  const Mesh& mesh_;
  int cells_;
  float cellSize_;
  float seamWidth_;  ///< Uvs in one cell that are farther apart belong to different parts of a map.
  std::vector<std::uint32_t> wedgeOf_;
  std::vector<Wedge> wedges_;
  /// Nearly all cells are empty, so they share buckets. Each holds its latest wedge.
  std::vector<std::uint32_t> buckets_;
};

}  // namespace

Mesh simplified(const Mesh& mesh, int cells, Rims rims) {
  Clusters clusters(mesh, cells);
  if (rims == Rims::Stay) clusters.keepRims();
  // A mean of positions would leave the surface.
  return {.positions = clusters.picked(mesh.positions, &Wedge::anchor),
          .normals = clusters.averaged(mesh.normals),
          .uvs = clusters.picked(mesh.uvs),
          .colors = clusters.averaged(mesh.colors),
          .indices = clusters.indices(),
          .bounds = mesh.bounds,
          .secondUvs = clusters.picked(mesh.secondUvs),
          .opacities = clusters.picked(mesh.opacities),
          .tangents = clusters.picked(mesh.tangents)};
}

}  // namespace mirrorball
