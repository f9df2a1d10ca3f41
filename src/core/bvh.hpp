// A bounding volume hierarchy: boxes within boxes, so that a ray need be tested only against the
// few primitives whose boxes it passes. Reference: Wald, "On Fast Construction of SAH-based
// Bounding Volume Hierarchies", 2007.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/bounds.hpp"

namespace mirrorball {

/// No leaf lies deeper, which bounds the stack that a shader needs.
inline constexpr int kMaxBvhDepth = 31;

struct BvhNode {
  Bounds bounds;
  /// A leaf's first entry in Bvh::order, or else the first of two children that lie side by side.
  std::uint32_t first = 0;
  std::uint32_t count = 0;  ///< 0 unless it is a leaf.
};

struct Bvh {
  std::vector<BvhNode> nodes;  ///< The root is the first.
  /// The primitives' indices, leaf by leaf.
  std::vector<std::uint32_t> order;

  void build(std::span<const Bounds> primitives, std::uint32_t leafSize);
};

}  // namespace mirrorball
