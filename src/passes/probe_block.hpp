// Tells the shaders about the probes: the uniform block, and defines for what the scene has.
#pragma once

#include <span>

#include "passes/probe_slot.hpp"

namespace mirrorball {

/// Shaders meet these exactly, so other probes leave them out.
inline bool isMetExactly(const Batch& batch, const Item& item) {
  return item.probe >= 0 && batch.exactSphere && batch.isSharpReflector();
}

class ProbeBlockWriter {
 public:
  void upload(const GpuScene& scene, std::span<const ProbeSlot> slots, int searchSteps);
  void define(gl::Variant& variant) const;

 private:
  gl::Buffer buffer_;
  bool hasSeveral_ = false;
  bool hasMarks_ = false;
  bool hasGlass_ = false;
  bool hasNeighbours_ = false;
};

}  // namespace mirrorball
