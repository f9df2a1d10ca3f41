#include "techniques/parallax/atlas_tile.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <span>
#include <utility>

#include "core/sort.hpp"

namespace mirrorball {

int AtlasTile::layerOf(const GpuScene& scene, const Instance& instance) const {
  const Batch& batch = scene.batchOf(instance);
  if (instance.probe == probe || isMetExactly(batch, instance)) return -1;
  if (instance.isAnimated) return kForegroundLayer;
  // In the foreground a heavy model would be drawn twice, and again whenever something moved near
  // it.
  constexpr std::size_t kHeavyTriangles = 100000;
  if (batch.model && batch.model->triangleCount() > kHeavyTriangles) return kBackgroundLayer;

  // The background is the ground under the reflector, and whatever fills much of its view.
  const Bounds& owner = scene.reflectors[reflector].bounds;
  const bool isGround = instance.bounds.max.y < owner.min.y + 0.2F * owner.size().y;
  const bool isLarge =
      middleSide(instance.bounds.size()) >
      std::max(0.7F * instance.bounds.distanceTo(camera.center), maxComponent(owner.size()));
  return isGround || isLarge ? kBackgroundLayer : kForegroundLayer;
}

void AtlasTile::measureLayers(const GpuScene& scene) {
  for (AtlasLayer& layer : layers) {
    layer.bounds = {};
    layer.clearance = std::numeric_limits<float>::max();
  }
  const float texelPerMetre = 2 / static_cast<float>(camera.size);
  const float ownRadius = scene.reflectors[reflector].bounds.radius();
  for (const Instance& instance : scene.instances) {
    const int index = layerOf(scene, instance);
    if (index < 0) continue;
    const float distance = instance.bounds.distanceTo(camera.center);
    const float depth = std::min(instance.bounds.radius(), 4 * distance + 8 * ownRadius);
    const float margin = texelPerMetre * (distance + depth);
    layers[index].bounds.add(Bounds{instance.bounds.min - margin, instance.bounds.max + margin});
    layers[index].clearance = std::min(layers[index].clearance, std::max(distance - margin, 0.F));
  }
}

ivec2 packTiles(std::span<AtlasTile> tiles, ivec2 room) {
  sortBy(tiles, [](const AtlasTile& tile) { return std::pair(-tile.camera.size, tile.probe); });
  for (;;) {
    ivec2 extent(0);
    ivec2 cursor(0);
    for (AtlasTile& tile : tiles) {
      if (cursor.x + 3 * tile.camera.size > room.x) cursor = {0, extent.y};
      tile.corner = cursor;
      extent = glm::max(extent, cursor + tile.camera.size * ivec2(3, 2));
      cursor.x += 3 * tile.camera.size;
    }
    if (extent.x <= room.x && extent.y <= room.y) return extent;
    for (AtlasTile& tile : tiles) tile.camera.size = tile.camera.size * 3 / 4;
  }
}

}  // namespace mirrorball
