// Fills a grid of light probes by casting rays at all that stands still. It goes round the grid
// several times, a slice each frame: first to find the walls, and then once for each bounce of
// light.
#pragma once

#include <array>

#include "render/lighting.hpp"
#include "render/rays/trace_tables.hpp"

namespace mirrorball {

class ProbeTracer {
 public:
  void start(const GridLayout& layout);
  bool isBusy() const { return busy_; }
  /// Casts about this many rays, if its programs are ready. `lighting` has no use for shadow maps.
  void trace(gl::Device& device, const GpuScene& scene, TraceTables& tables,
             const Lighting& lighting, float rays);

  /// Once it is no longer busy. The caller may swap this for another target.
  gl::Target& result() { return grids_[0]; }
  const GridLayout& layout() const { return layout_; }

 private:
  /// The last round's grid, and the one that is being made.
  std::array<gl::Target, 2> grids_;
  gl::PairTarget rays_;
  GridLayout layout_;
  bool busy_ = false;
  int round_ = 0;
  int rowsDone_ = 0;
};

}  // namespace mirrorball
