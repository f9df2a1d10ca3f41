#include "render/detail_levels.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>

#include "scene/graph/simplification.hpp"

namespace mirrorball {
namespace {

constexpr float kFinestCells = 1024;
constexpr float kWidestCellInPixels = 2;
/// A lighter mesh costs too little to be worth a copy.
constexpr std::size_t kLeastTriangles = 4096;

/// Along the mesh's longest side.
float cellsOf(int level) {
  return std::ceil(kFinestCells * std::exp2(-0.5F * static_cast<float>(level)));
}

}  // namespace

DetailLevels::DetailLevels(const Mesh& mesh) : mesh_(mesh) {
  if (mesh.triangleCount() < kLeastTriangles) return;
  double area = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](int which) { return mesh.positions[mesh.indices[i + which]]; };
    area += 0.5 * glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
  }
  area_ = static_cast<float>(area);
}

int DetailLevels::levelFor(float pixelsPerUnit) const {
  if (!area_) return 0;
  const float side = maxComponent(mesh_.bounds.size());
  const float leastCells = side * pixelsPerUnit / kWidestCellInPixels;
  if (!(leastCells > 0 && leastCells < kFinestCells)) return 0;
  const auto level =
      static_cast<int>(std::min(2 * std::log2(kFinestCells / leastCells), kCount - 1.F));
  // A slanting surface meets one and a half cells for each cell's area, and each keeps two
  // triangles.
  const float cell = side / cellsOf(level);
  const float trianglesLeft = 3 * *area_ / (cell * cell);
  return 3 * trianglesLeft < static_cast<float>(mesh_.triangleCount()) ? level : 0;
}

GpuMesh& DetailLevels::operator[](int level) {
  std::shared_ptr<Level>& made = levels_.at(level);
  if (!made && level > 0) {
    const auto coarse = std::make_shared<const Mesh>(
        simplified(mesh_, static_cast<int>(cellsOf(level)), Rims::Stay));
    // A copy of foliage, which is all rims, would save nothing.
    if (2 * coarse->triangleCount() < mesh_.triangleCount())
      made = std::make_shared<Level>(coarse, GpuMesh(*coarse));
  }
  if (!made) {
    if (!levels_[0]) levels_[0] = std::make_shared<Level>(nullptr, GpuMesh(mesh_));
    made = levels_[0];
  }
  return made->onGpu;
}

}  // namespace mirrorball
