#include "core/bvh.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>

namespace mirrorball {
namespace {

float halfArea(const Bounds& bounds) {
  const vec3 size = bounds.size();
  return bounds.empty() ? 0 : size.x * size.y + size.y * size.z + size.z * size.x;
}

/// Reorders the primitives into two groups and returns the first one's size. Of each axis's
/// middle, it splits at the one that the surface area heuristic finds cheapest.
std::size_t split(std::span<std::uint32_t> order, std::span<const Bounds> primitives, vec3 middle) {
  std::array<std::array<Bounds, 2>, 3> sides;
  std::array<std::array<float, 2>, 3> counts{};
  // A sample is enough to choose the axis.
  for (std::size_t i = 0; i < order.size(); i += 1 + order.size() / 64) {
    const Bounds& bounds = primitives[order[i]];
    for (int axis = 0; axis < 3; ++axis) {
      const int side = bounds.center()[axis] < middle[axis] ? 0 : 1;
      sides[axis][side].add(bounds);
      ++counts[axis][side];
    }
  }
  int best = 0;
  float leastCost = std::numeric_limits<float>::max();
  for (int axis = 0; axis < 3; ++axis) {
    const float cost =
        halfArea(sides[axis][0]) * counts[axis][0] + halfArea(sides[axis][1]) * counts[axis][1];
    if (counts[axis][0] > 0 && counts[axis][1] > 0 && cost < leastCost) {
      best = axis;
      leastCost = cost;
    }
  }
  const auto second = std::partition(order.begin(), order.end(), [&](std::uint32_t index) {
    return primitives[index].center()[best] < middle[best];
  });
  const auto firstSize = static_cast<std::size_t>(second - order.begin());
  return firstSize == 0 || firstSize == order.size() ? order.size() / 2 : firstSize;
}

void addNode(Bvh& bvh, std::span<const Bounds> primitives, std::uint32_t leafSize,
             std::uint32_t first, std::uint32_t count) {
  const std::span<std::uint32_t> order(&bvh.order[first], count);
  Bounds bounds;
  Bounds centers;
  for (const std::uint32_t index : order) {
    bounds.add(primitives[index]);
    centers.add(primitives[index].center());
  }
  const std::size_t node = bvh.nodes.size();
  bvh.nodes.push_back({bounds, 0, first, count <= leafSize ? count : 0});
  if (count > leafSize) {
    const auto left = static_cast<std::uint32_t>(split(order, primitives, centers.center()));
    addNode(bvh, primitives, leafSize, first, left);
    addNode(bvh, primitives, leafSize, first + left, count - left);
  }
  bvh.nodes[node].skip = static_cast<std::uint32_t>(bvh.nodes.size());
}

}  // namespace

void Bvh::build(std::span<const Bounds> primitives, std::uint32_t leafSize) {
  nodes.clear();
  order.resize(primitives.size());
  std::iota(order.begin(), order.end(), 0U);
  if (!order.empty()) {
    addNode(*this, primitives, leafSize, 0, static_cast<std::uint32_t>(order.size()));
  }
}

}  // namespace mirrorball
