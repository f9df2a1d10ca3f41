#include "io/obj/triangulation.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <mapbox/earcut.hpp>
#include <span>
#include <utility>
#include <vector>

namespace mirrorball {
namespace {

using Point = std::array<double, 2>;

/// Where the fan stores the face's corner `side`.
std::size_t cornerOf(Fan fan, std::size_t side) {
  return fan.firstCorner + (side < 2 ? side : 3 * (side - 2) + 2);
}

double signedArea(const Point& a, const Point& b, const Point& c) {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

/// Replaces the fan's corners with the face's corners `sides`.
void recut(ObjGeometry& geometry, Fan fan, std::span<const std::uint32_t> sides,
           std::span<std::uint32_t> scratch) {
  for (std::vector<std::uint32_t>* indices :
       {&geometry.positionAt, &geometry.uvAt, &geometry.normalAt}) {
    if (indices->empty()) continue;
    std::ranges::transform(sides, scratch.begin(),
                           [&](std::uint32_t side) { return (*indices)[cornerOf(fan, side)]; });
    std::ranges::copy(scratch, indices->data() + fan.firstCorner);
  }
}

}  // namespace

void retriangulate(ObjGeometry& geometry, Fan fan) {
  const auto position = [&](std::size_t side) {
    return glm::dvec3(geometry.positions[geometry.positionAt[cornerOf(fan, side)]]);
  };
  const auto fanNormal = [&](std::size_t last) {
    return glm::cross(position(last - 1) - position(0), position(last) - position(0));
  };
  if (fan.sides == 4) {
    // Of a quad's two diagonals, the one that gives less area stays inside it and folds it least.
    const double area = glm::length(fanNormal(2)) + glm::length(fanNormal(3));
    const glm::dvec3 other = position(3) - position(1);
    const double otherArea = glm::length(glm::cross(position(2) - position(1), other)) +
                             glm::length(glm::cross(other, position(0) - position(1)));
    const std::array<std::uint32_t, 6> sides{1, 2, 3, 1, 3, 0};
    std::array<std::uint32_t, 6> scratch{};
    if (otherArea < area * (1 - 1e-6)) recut(geometry, fan, sides, scratch);
    return;
  }
  glm::dvec3 normal(0);
  for (std::size_t last = 2; last < fan.sides; ++last) normal += fanNormal(last);
  bool folds = false;
  for (std::size_t last = 2; last < fan.sides; ++last) {
    folds |= glm::dot(fanNormal(last), normal) < 0;
  }
  if (!folds) return;

  // Seen along the axis that it faces most, so that it runs anticlockwise.
  const glm::dvec3 size = glm::abs(normal);
  int axis = size.y > size.z ? 1 : 2;
  if (size.x > size[axis]) axis = 0;
  std::array<std::vector<Point>, 1> outline;
  std::vector<Point>& points = outline[0];
  for (std::size_t side = 0; side < fan.sides; ++side) {
    const glm::dvec3 at = position(side);
    points.push_back({at[(axis + 1) % 3] * (normal[axis] < 0 ? -1 : 1), at[(axis + 2) % 3]});
  }
  std::vector<std::uint32_t> sides = mapbox::earcut<std::uint32_t>(outline);
  if (sides.empty()) return;
  for (std::size_t at = 0; at < sides.size(); at += 3) {
    if (signedArea(points[sides[at]], points[sides[at + 1]], points[sides[at + 2]]) < 0) {
      std::swap(sides[at + 1], sides[at + 2]);
    }
  }
  sides.resize(std::size_t{3} * (fan.sides - 2), 0);

  std::vector<std::uint32_t> scratch(sides.size());
  recut(geometry, fan, sides, scratch);
}

}  // namespace mirrorball
