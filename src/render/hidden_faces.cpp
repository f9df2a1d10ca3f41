#include "render/hidden_faces.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "core/directions.hpp"
#include "core/sort.hpp"

namespace mirrorball {
namespace {

struct Face {
  std::array<float, 3> place;  ///< Its centre, rounded so that touching faces sort together.
  std::size_t box;
  int side;
};

bool touch(const mat4& a, int sideA, const mat4& b, int sideB) {
  const mat3 axesA = mat3(a) * faceAxes(sideA);
  const mat3 axesB = mat3(b) * faceAxes(sideB);
  const float tolerance = 1e-4F * std::min(glm::length(axesA[0]), glm::length(axesA[1]));
  const auto isEdgeOfB = [&](vec3 edge) {
    return std::min({glm::distance(edge, axesB[0]), glm::distance(-edge, axesB[0]),
                     glm::distance(edge, axesB[1]), glm::distance(-edge, axesB[1])}) < tolerance;
  };
  return glm::dot(axesA[2], axesB[2]) < 0 && isEdgeOfB(axesA[0]) && isEdgeOfB(axesA[1]) &&
         glm::distance(vec3(a[3]) + 0.5F * axesA[2], vec3(b[3]) + 0.5F * axesB[2]) < tolerance;
}

}  // namespace

std::vector<unsigned> hiddenFaces(std::span<const mat4> boxes) {
  std::vector<Face> faces;
  for (std::size_t box = 0; box < boxes.size(); ++box) {
    for (int side = 0; side < kCubeFaces; ++side) {
      // The odd offset keeps round coordinates away from where rounding tips over.
      const vec3 place =
          glm::round(999.F * transformPoint(boxes[box], 0.5F * faceAxes(side)[2]) + 0.137F);
      faces.push_back({{place.x, place.y, place.z}, box, side});
    }
  }
  sortBy(faces, &Face::place);

  std::vector<unsigned> hidden(boxes.size());
  for (std::size_t i = 1; i < faces.size(); ++i) {
    const Face& a = faces[i - 1];
    const Face& b = faces[i];
    if (a.place != b.place || a.box == b.box || !touch(boxes[a.box], a.side, boxes[b.box], b.side))
      continue;
    hidden[a.box] |= 1U << a.side;
    hidden[b.box] |= 1U << b.side;
  }
  return hidden;
}

}  // namespace mirrorball
