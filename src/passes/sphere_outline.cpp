#include "passes/sphere_outline.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <memory>

#include "scene/graph/shapes.hpp"

namespace mirrorball {
namespace {

/// `sides` is 3 times a power of two.
Mesh makeDisc(std::uint32_t sides) {
  Mesh disc;
  const float turn = 2 * kPi / static_cast<float>(sides);
  const float radius = std::sqrt(turn / std::sin(turn));  // It then has the circle's area.
  for (std::uint32_t i = 0; i < sides; ++i) {
    const float angle = turn * static_cast<float>(i);
    disc.positions.emplace_back(radius * std::cos(angle), radius * std::sin(angle), 0);
  }
  // One big triangle, then ever smaller ones on its edges. A fan would be all slivers.
  disc.indices = {0, sides / 3, 2 * sides / 3};
  for (std::uint32_t span = sides / 3; span > 1; span /= 2) {
    for (std::uint32_t first = 0; first < sides; first += span) {
      disc.indices.insert(disc.indices.end(), {first, first + span / 2, (first + span) % sides});
    }
  }
  return disc;
}

}  // namespace

const std::shared_ptr<const Mesh>& sphereOutline(int level) {
  static std::array<std::shared_ptr<const Mesh>, kShapeLevels> discs;
  if (!discs[level])
    discs[level] = std::make_shared<const Mesh>(makeDisc(kFinestSegments >> level));
  return discs[level];
}

}  // namespace mirrorball
