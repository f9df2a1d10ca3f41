#include "io/loading/measures.hpp"

#include <cstddef>
#include <span>
#include <vector>

#include "core/directions.hpp"
#include "scene/graph/pose.hpp"

namespace mirrorball {
namespace {

/// Gives each placement's mesh, and its positions in the model's space.
void forEachPlacedMesh(const Model& model, auto visit) {
  const Pose pose(model);
  Mesh shaped;
  std::vector<glm::dvec3> positions;
  for (const ModelPart& part : model.parts) {
    for (const Placement placement : part.placements) {
      const bool isShaped = pose.deforms(*part.mesh, placement);
      if (isShaped) pose.deform(*part.mesh, placement, shaped);
      const std::vector<vec3>& local = isShaped ? shaped.positions : part.mesh->positions;
      const glm::dmat4 modelFromMesh = pose.modelFromMesh(placement);
      positions.resize(local.size());
      for (std::size_t i = 0; i < local.size(); ++i) {
        positions[i] = modelFromMesh * glm::dvec4(local[i], 1);
      }
      visit(*part.mesh, positions);
    }
  }
}

}  // namespace

SkyMeasures measure(const SkyImage& sky) {
  vec3 brightest(0);
  glm::dvec3 sum(0);
  double sphere = 0;
  for (const Image& image : sky.images) {
    const ivec2 size(image.width, image.height);
    std::vector<vec3> row(size.x);
    for (int y = 0; y < size.y; ++y) {
      image.linearRow(y, row.data());
      const float ofRow = panoramaTexelSolidAngle(y, size);
      for (int x = 0; x < size.x; ++x) {
        const double weight = sky.isPanorama()
                                  ? ofRow
                                  : cubeTexelSolidAngle((vec2(x, y) + 0.5F) / vec2(size), size.x);
        brightest = glm::max(brightest, row[x]);
        sum += weight * glm::dvec3(row[x]);
        sphere += weight;
      }
    }
  }
  return {maxComponent(brightest), sum / sphere};
}

ModelMeasures measure(const Model& model) {
  ModelMeasures measures;
  forEachPlacedMesh(model, [&](const Mesh& mesh, std::span<const glm::dvec3> positions) {
    measures.triangles += mesh.triangleCount();
    const auto at = [&](std::size_t corner) { return positions[mesh.indices[corner]]; };
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
      measures.area +=
          glm::length(glm::cross(at(first + 1) - at(first), at(first + 2) - at(first))) / 2;
    }
  });
  return measures;
}

Bounds boundsAtRest(const Model& model) {
  constexpr double kFarthestSquared = 1e36;
  Bounds bounds;
  bool isNear = true;
  forEachPlacedMesh(model, [&](const Mesh&, std::span<const glm::dvec3> positions) {
    for (const glm::dvec3& position : positions) {
      isNear = isNear && glm::dot(position, position) < kFarthestSquared;
      if (isNear) bounds.add(vec3(position));
    }
  });
  return isNear ? bounds : Bounds();
}

}  // namespace mirrorball
