#include "scene/graph/simplification.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace mirrorball {

Mesh simplified(const Mesh& mesh, int cells) {
  const float cellsPerUnit =
      static_cast<float>(cells) / std::max(maxComponent(mesh.bounds.size()), 1e-20F);
  constexpr std::uint32_t kEmpty = ~0U;
  std::vector<std::uint32_t> vertexOfCell(static_cast<std::size_t>(cells) * cells * cells, kEmpty);
  Mesh coarse{.bounds = mesh.bounds};

  // The first vertex to fall in a cell stands for the rest, so flat surfaces stay where they are.
  const auto merged = [&](std::uint32_t vertex) {
    const glm::ivec3 cell = glm::clamp(
        glm::ivec3((mesh.positions[vertex] - mesh.bounds.min) * cellsPerUnit), 0, cells - 1);
    std::uint32_t& kept = vertexOfCell[(cell.z * cells + cell.y) * cells + cell.x];
    if (kept != kEmpty) return kept;
    kept = static_cast<std::uint32_t>(coarse.positions.size());
    coarse.positions.push_back(mesh.positions[vertex]);
    coarse.normals.push_back(mesh.normals[vertex]);
    if (!mesh.uvs.empty()) coarse.uvs.push_back(mesh.uvs[vertex]);
    if (!mesh.colors.empty()) coarse.colors.push_back(mesh.colors[vertex]);
    return kept;
  };
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const std::array corners{merged(mesh.indices[i]), merged(mesh.indices[i + 1]),
                             merged(mesh.indices[i + 2])};
    const bool hasArea =
        corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0];
    // A mesh needs one triangle, even if that has collapsed.
    if (hasArea || i == 0)
      coarse.indices.insert(coarse.indices.end(), corners.begin(), corners.end());
  }
  return coarse;
}

}  // namespace mirrorball
