#include "passes/probe_layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "passes/blocks.hpp"

namespace mirrorball {
namespace {

/// About a texel to a pixel where the reflection is least squeezed.
int faceSize(const Batch& batch, const Reflector& reflector, float pixelsAcross, const View& view) {
  if (batch.type == MaterialType::Pbr) {
    return reflector.material.roughness < 0.1F   ? 256
           : reflector.material.roughness < 0.3F ? 128
                                                 : 64;
  }
  float size = 0.75F * pixelsAcross;
  if (batch.type == MaterialType::Glass) size *= 2;  // It is a lens.
  if (batch.model) size *= 1.5F;
  // A flat mirror does not squeeze its reflection at all.
  const bool isFlat = batch.isFlatMirror();
  if (isFlat) size = std::min(2 * view.pixelsPerRadian(), 8 * size);
  return 32 * static_cast<int>(std::clamp(std::ceil(size / 32), 2.F, isFlat ? 24.F : 16.F));
}

}  // namespace

void ProbeLayout::choose(const GpuScene& scene, const RenderSettings& settings, const View& view) {
  int index = 0;
  for (const Reflector& reflector : scene.reflectors) {
    const float radius = 0.5F * maxComponent(reflector.bounds.size());
    const float distance = std::max(glm::distance(view.eye, reflector.bounds.center()), radius);
    // One that is off the screen can still show in another.
    const bool onScreen = !view.cover(reflector.bounds).empty();
    const float pixels = 2 * view.pixelsPerRadian() * radius / distance * (onScreen ? 1 : 0.4F);
    const int idealSize =
        faceSize(scene.batchOf(scene.items[reflector.item]), reflector, pixels, view);
    int size = settings.skyCaptured && index == 0 ? 768 : idealSize;
    if (settings.probeSize > 0) size = std::max(settings.probeSize, 2);
    tiles.push_back({index++, pixels, idealSize, size, {}});
  }
  if (tiles.size() <= kMaxProbes) return;
  std::nth_element(tiles.begin(), tiles.begin() + kMaxProbes, tiles.end(),
                   [](const Tile& a, const Tile& b) { return a.pixels > b.pixels; });
  tiles.resize(kMaxProbes);
}

ivec2 ProbeLayout::pack(ivec2 room) {
  std::ranges::sort(tiles, [](const Tile& a, const Tile& b) {
    return std::pair(-a.size, a.reflector) < std::pair(-b.size, b.reflector);
  });
  ivec2 extent(0);
  ivec2 cursor(0);
  for (Tile& tile : tiles) {
    if (cursor.x + 3 * tile.size > room.x) cursor = {0, extent.y};
    tile.corner = cursor;
    extent = glm::max(extent, cursor + tile.size * ivec2(3, 2));
    cursor.x += 3 * tile.size;
  }
  if (extent.x > room.x || extent.y > room.y) {
    for (Tile& tile : tiles) tile.size = tile.size * 3 / 4;
    return pack(room);
  }
  std::ranges::sort(tiles, [](const Tile& a, const Tile& b) { return a.reflector < b.reflector; });
  return extent;
}

}  // namespace mirrorball
