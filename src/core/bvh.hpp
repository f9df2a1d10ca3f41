// A bounding volume hierarchy, laid out so that a shader can walk it without a stack: a node's
// first child follows it, and `skip` leads past everything below it.
// Reference: Smits, "Efficiency Issues for Ray Tracing", 1998.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/bounds.hpp"

namespace mirrorball {

struct BvhNode {
  Bounds bounds;
  std::uint32_t skip = 0;
  std::uint32_t first = 0;  ///< Into Bvh::order.
  std::uint32_t count = 0;  ///< 0 unless it is a leaf.
};

struct Bvh {
  std::vector<BvhNode> nodes;
  /// The primitives' indices, leaf by leaf.
  std::vector<std::uint32_t> order;

  void build(std::span<const Bounds> primitives, std::uint32_t leafSize);
};

}  // namespace mirrorball
