// Six cameras at one point, and the part of each one's picture that is out of date. Probes and
// shadow maps both use it to draw only where something changed.
#pragma once

#include <array>
#include <utility>

#include "core/directions.hpp"
#include "passes/draw_list.hpp"

namespace mirrorball {

class CubeCapture {
 public:
  /// Any change makes everything stale.
  void place(vec3 center, int size, float nearest) {
    if (center != center_ || size != size_ || nearest != nearest_) invalidate();
    center_ = center;
    size_ = size;
    nearest_ = nearest;
  }

  void invalidate() { stale_.fill(ViewRect::whole()); }

  /// Marks where a box shows.
  void invalidate(const Bounds& box) {
    if (box.empty()) return;
    for (int face = 0; face < kCubeFaces; ++face) stale_[face].add(view(face).cover(box));
  }

  /// Marks where the items that moved were, and where they are now.
  template <typename Shows>
  void noteMovement(const GpuScene& scene, Shows shows) {
    if (scene.rebuilt) invalidate();
    for (int face = 0; face < kCubeFaces && !scene.moved.empty(); ++face) {
      const View camera = view(face);
      for (const Movement& movement : scene.moved) {
        if (stale_[face] == ViewRect::whole()) break;
        const Item& item = scene.items[movement.item];
        if (!shows(item)) continue;
        stale_[face].add(camera.cover(movement.before));
        stale_[face].add(camera.cover(item.bounds));
      }
    }
  }

  bool isStale(int face) const { return !stale_[face].empty(); }
  /// The texels to draw again, which from now on count as fresh.
  ivec4 takeStale(int face) { return std::exchange(stale_[face], {}).pixels(ivec2(size_)); }

  View view(int face) const { return View::ofCubeFace(center_, face, size_, nearest_); }
  vec3 center() const { return center_; }
  int size() const { return size_; }
  float nearest() const { return nearest_; }

 private:
  vec3 center_{0};
  int size_ = 0;
  float nearest_ = 0;
  std::array<ViewRect, kCubeFaces> stale_;
};

/// One face that a pass has decided to draw.
struct FaceJob {
  int owner = 0;
  int face = 0;
  ivec4 texels{0};
  DrawRange draws;
  int layer = 0;
};

}  // namespace mirrorball
