#include "core/bvh.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>

namespace mirrorball {
namespace {

constexpr int kBins = 12;

float halfArea(const Bounds& bounds) {
  const vec3 size = bounds.size();
  return bounds.empty() ? 0 : size.x * size.y + size.y * size.z + size.z * size.x;
}

struct Bin {
  Bounds bounds;
  float count = 0;

  void add(const Bin& other) {
    bounds.add(other.bounds);
    count += other.count;
  }
  /// The surface area heuristic: a ray meets a box about as often as the box is large.
  float cost() const { return halfArea(bounds) * count; }
};

/// Reorders the primitives into two groups and returns the first one's size. They are sorted into
/// bins along each axis, and parted between the two bins where that costs least.
std::size_t split(std::span<std::uint32_t> order, std::span<const Bounds> primitives,
                  const Bounds& centers) {
  const vec3 binsPerUnit = (kBins - 0.01F) / glm::max(centers.size(), 1e-30F);
  const auto binsOf = [&](std::uint32_t index) {
    return glm::ivec3((primitives[index].center() - centers.min) * binsPerUnit);
  };
  std::array<std::array<Bin, kBins>, 3> bins;
  // A sample is enough to choose by.
  for (std::size_t i = 0; i < order.size(); i += 1 + order.size() / 256) {
    const glm::ivec3 at = binsOf(order[i]);
    for (int axis = 0; axis < 3; ++axis) bins[axis][at[axis]].add({primitives[order[i]], 1});
  }

  ivec2 best(0);  // An axis, and the last bin of the first group.
  float leastCost = std::numeric_limits<float>::max();
  for (int axis = 0; axis < 3; ++axis) {
    std::array<Bin, kBins> onward = bins[axis];
    for (int bin = kBins - 2; bin > 0; --bin) onward[bin].add(onward[bin + 1]);
    Bin before;
    for (int bin = 0; bin + 1 < kBins && onward[bin + 1].count > 0; ++bin) {
      before.add(bins[axis][bin]);
      const float cost = before.cost() + onward[bin + 1].cost();
      if (before.count == 0 || cost >= leastCost) continue;
      best = {axis, bin};
      leastCost = cost;
    }
  }
  const auto second = std::partition(order.begin(), order.end(), [&](std::uint32_t index) {
    return binsOf(index)[best.x] <= best.y;
  });
  const auto firstSize = static_cast<std::size_t>(second - order.begin());
  return firstSize == 0 || firstSize == order.size() ? order.size() / 2 : firstSize;
}

/// Gives a node that holds some primitives its box and, if they are too many, its children.
void divide(Bvh& bvh, std::span<const Bounds> primitives, std::uint32_t leafSize, std::size_t node,
            int depth) {
  const std::uint32_t first = bvh.nodes[node].first;
  const std::uint32_t count = bvh.nodes[node].count;
  const std::span<std::uint32_t> order(&bvh.order[first], count);
  Bounds bounds;
  Bounds centers;
  for (const std::uint32_t index : order) {
    bounds.add(primitives[index]);
    centers.add(primitives[index].center());
  }
  bvh.nodes[node].bounds = bounds;
  if (count <= leafSize) return;

  const bool mustHalve = depth + static_cast<int>(std::bit_width(count)) >= kMaxBvhDepth;
  const auto left =
      mustHalve ? count / 2 : static_cast<std::uint32_t>(split(order, primitives, centers));
  const auto child = static_cast<std::uint32_t>(bvh.nodes.size());
  bvh.nodes[node] = {bounds, child, 0};
  bvh.nodes.push_back({{}, first, left});
  bvh.nodes.push_back({{}, first + left, count - left});
  divide(bvh, primitives, leafSize, child, depth + 1);
  divide(bvh, primitives, leafSize, child + 1, depth + 1);
}

}  // namespace

void Bvh::build(std::span<const Bounds> primitives, std::uint32_t leafSize) {
  nodes.clear();
  order.resize(primitives.size());
  std::iota(order.begin(), order.end(), 0U);
  if (order.empty()) return;
  nodes.push_back({{}, 0, static_cast<std::uint32_t>(order.size())});
  divide(*this, primitives, leafSize, 0, 0);
}

}  // namespace mirrorball
