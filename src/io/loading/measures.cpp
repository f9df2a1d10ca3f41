#include "io/loading/measures.hpp"

#include <cstddef>
#include <vector>

#include "core/directions.hpp"

namespace mirrorball {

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
  for (const ModelPart& part : model.parts) {
    const Mesh& mesh = *part.mesh;
    measures.triangles += mesh.triangleCount();
    const auto at = [&](std::size_t corner) {
      return glm::dvec3(mesh.positions[mesh.indices[corner]]);
    };
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
      measures.area +=
          glm::length(glm::cross(at(first + 1) - at(first), at(first + 2) - at(first))) / 2;
    }
  }
  return measures;
}

}  // namespace mirrorball
