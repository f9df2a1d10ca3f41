// The part of each face of a cube map that is out of date. Probes and shadow maps use it to draw
// again only where something has changed.
#pragma once

#include <array>
#include <utility>

#include "core/directions.hpp"
#include "core/function_ref.hpp"
#include "render/gpu_scene.hpp"
#include "render/lighting.hpp"
#include "render/view.hpp"

namespace mirrorball {

class StaleRegions {
 public:
  /// Any change makes everything stale.
  void place(const CubeCamera& camera) {
    if (std::exchange(camera_, camera) != camera) addAll();
  }

  void addAll() { regions_.fill(ViewRect::whole()); }
  /// Adds where a box shows.
  void add(const Bounds& box);
  /// Adds where the instances that moved were, and where they are now.
  void addMovement(const GpuScene& scene, FunctionRef<bool(const Instance&)> isShown);
  /// The same for their shadows, as far as those fall within `receivers`.
  void addMovingShadows(const GpuScene& scene, const Shadows& shadows, const Bounds& receivers);

  bool isStale(int face) const { return !regions_[face].empty(); }
  /// The texels to draw again, which from now on count as fresh.
  ivec4 take(int face) { return std::exchange(regions_[face], {}).pixels(ivec2(camera_.size)); }

 private:
  CubeCamera camera_;
  std::array<ViewRect, kCubeFaces> regions_;
};

}  // namespace mirrorball
