// Finds the flat, polished faces that a view shows, and where on it they lie.
#pragma once

#include <vector>

#include "render/gpu_scene.hpp"
#include "render/view.hpp"

namespace mirrorball {

/// All the faces that lie in one plane.
struct FlatMirror {
  vec4 plane{0};  ///< Its dot product with (point, 1) is the height above it.
  ViewRect rect;
  float area = 0;  ///< The share of the view that they cover.
};

/// Those that show within `region`, largest first.
void findFlatMirrors(const GpuScene& scene, const View& view, const ViewRect& region,
                     std::vector<FlatMirror>& found);

}  // namespace mirrorball
