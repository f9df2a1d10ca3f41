#include "techniques/parallax/atlas_tile.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <span>
#include <utility>

#include "core/sort.hpp"

namespace mirrorball {
namespace {

float undersideOf(const Bounds& reflector) { return reflector.min.y + 0.2F * reflector.size().y; }

float footprintOf(const Bounds& bounds) { return bounds.size().x * bounds.size().z; }

/// Just above the highest level under a reflector that is much wider than it.
float groundLevelUnder(const GpuScene& scene, const Bounds& reflector) {
  constexpr int kMostSteps = 4;
  const float tolerance = 0.02F * reflector.size().y;
  float ceiling = undersideOf(reflector);
  for (int step = 0; step < kMostSteps; ++step) {
    float level = std::numeric_limits<float>::lowest();
    for (const Instance& it : scene.instances) {
      if (!it.isAnimated && it.bounds.max.y < ceiling) level = std::max(level, it.bounds.max.y);
    }
    float area = 0;
    for (const Instance& it : scene.instances) {
      if (!it.isAnimated && std::abs(it.bounds.max.y - level) <= tolerance)
        area += footprintOf(it.bounds);
    }
    if (area > 5 * footprintOf(reflector)) return level + tolerance;
    ceiling = level - tolerance;
  }
  return undersideOf(reflector);
}

}  // namespace

int AtlasTile::layerOf(const GpuScene& scene, const Instance& instance) const {
  const Batch& batch = scene.batchOf(instance);
  if (instance.probe == probe || isMetExactly(batch, instance)) return -1;
  if (instance.isAnimated) return kForegroundLayer;
  // In the foreground a heavy model would be drawn twice, and again whenever something moved near
  // it.
  constexpr std::size_t kHeavyTriangles = 100000;
  if (instance.objectTriangles > kHeavyTriangles) return kBackgroundLayer;

  // The background is the ground under the reflector, and whatever fills much of its view. A
  // pedestal is neither: rays pass over it to the floor that it hides.
  const Bounds& owner = scene.reflectors[reflector].bounds;
  if (instance.bounds.max.y < undersideOf(owner))
    return instance.bounds.max.y > groundLevel ? kForegroundLayer : kBackgroundLayer;
  const bool isLarge =
      middleSide(instance.bounds.size()) >
      std::max(0.7F * instance.bounds.distanceTo(camera.center), maxComponent(owner.size()));
  return isLarge ? kBackgroundLayer : kForegroundLayer;
}

void AtlasTile::measureLayers(const GpuScene& scene) {
  for (AtlasLayer& layer : layers) {
    layer.bounds = {};
    layer.clearance = std::numeric_limits<float>::max();
  }
  groundLevel = groundLevelUnder(scene, scene.reflectors[reflector].bounds);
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
