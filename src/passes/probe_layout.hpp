// Decides which reflectors get a probe, how large, and where in the atlas its faces lie.
#pragma once

#include <vector>

#include "passes/gpu_scene.hpp"
#include "passes/view.hpp"

namespace mirrorball {

class ProbeLayout {
 public:
  struct Tile {
    int reflector = 0;  ///< Index into GpuScene::reflectors.
    float pixels = 0;   ///< Across the reflector, on the screen.
    int idealSize = 0;  ///< Of a face, for that.
    int size = 0;       ///< As the settings and the room in the atlas allow.
    ivec2 corner{0};    ///< Of its three by two faces.
  };

  /// Adds tiles for the reflectors that are largest from `view`.
  void choose(const GpuScene& scene, const RenderSettings& settings, const View& view);
  /// Places them in shelves, largest first, shrinking them if it must. Returns the size taken.
  ivec2 pack(ivec2 room);

  std::vector<Tile> tiles;  ///< In the reflectors' order.
};

}  // namespace mirrorball
