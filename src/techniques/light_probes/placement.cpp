#include "techniques/light_probes/placement.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace mirrorball {
namespace {

constexpr int kLongestSide = 48;
constexpr float kLift = 0.01F * kLiftPercent;

/// What the grid has to cover.
struct Extent {
  Bounds core;
  Bounds objects;  ///< All but floors and ceilings.
  Bounds all;
  std::optional<float> ground;  ///< The height of the largest floor.
};

bool isFloorOrCeiling(const Bounds& bounds) {
  const vec3 size = bounds.size();
  return size.y < 0.2F * std::min(size.x, size.z);
}

Extent measure(const GpuScene& scene, const Camera& camera) {
  const vec3 origin = scene.options().origin;
  const float reach = 1.5F * glm::distance(camera.position, camera.target);
  const Bounds near{camera.target - origin - reach, camera.target - origin + reach};
  Extent extent;
  float largestFloor = 0;
  for (const Instance& instance : scene.instances) {
    const Bounds& range = instance.range;
    const Bounds part{glm::max(range.min, near.min), glm::min(range.max, near.max)};
    const bool isNear = minComponent(part.size()) >= 0;
    extent.all.add(range);
    if (instance.isAnimated || !isFloorOrCeiling(range)) {
      extent.objects.add(range);
      if (isNear) extent.core.add(part);
    } else if (const float area = part.size().x * part.size().z;
               isNear && area > largestFloor && range.max.y < camera.position.y - origin.y) {
      largestFloor = area;
      extent.ground = range.max.y;
    }
  }
  if (extent.core.empty()) extent.core = near;
  if (extent.ground) extent.core.min.y = std::min(extent.core.min.y, *extent.ground);
  // A tall object shades the floor, or lights it, far to each side.
  const vec3 around = vec3(1, 0, 1) * extent.core.size().y;
  extent.core.add(Bounds{glm::max(extent.core.center() - around, extent.all.min),
                         glm::min(extent.core.center() + around, extent.all.max)});
  return extent;
}

/// How many outer layers it takes to get past a distance, which is in spacings.
glm::ivec3 layersTo(vec3 distance, int most) {
  const vec3 layers = glm::log(1.F + (kOuterGrowth - 1.F) * glm::max(distance, 0.F)) /
                      std::log(float{kOuterGrowth});
  return glm::min(glm::ivec3(glm::ceil(layers)), most);
}

GridLayout withSpacing(const Extent& extent, float spacing) {
  GridLayout layout{.spacing = spacing};
  glm::ivec3 gaps(glm::ceil(extent.core.size() / spacing));
  // The odd shift keeps probes from lying exactly in walls that are placed evenly.
  layout.corner = extent.core.center() - spacing * (0.5F * vec3(gaps) + 0.037F);
  const float ground = extent.ground.value_or(extent.core.min.y);
  const float layersBelowGround = std::floor((ground - extent.core.min.y) / spacing);
  layout.corner.y = ground + spacing * (kLift - layersBelowGround);
  gaps.y =
      static_cast<int>(std::ceil(std::max(extent.core.max.y - layout.corner.y, 0.F) / spacing));

  // Far from all objects a floor sees the open sky, and needs no probes.
  const vec3 farCorner = layout.corner + spacing * vec3(gaps);
  const auto below = [&](const Bounds& it, int most) {
    return layersTo((layout.corner - it.min) / spacing + kLift, most);
  };
  const auto above = [&](const Bounds& it, int most) {
    return layersTo((it.max - farCorner) / spacing + kLift, most);
  };
  layout.coreFirst = glm::max(glm::max(below(extent.objects, 6), below(extent.all, 3)), 1);
  layout.coreLast = layout.coreFirst + gaps;
  layout.size =
      layout.coreLast + 1 + glm::max(glm::max(above(extent.objects, 6), above(extent.all, 3)), 1);
  return layout;
}

}  // namespace

GridLayout placeLightProbes(const GpuScene& scene, const Camera& camera) {
  Extent extent = measure(scene, camera);
  if (extent.objects.empty()) extent.objects = extent.core;
  for (float spacing = std::max(maxComponent(extent.core.size()), 1e-6F) / 40;; spacing *= 1.03F) {
    const GridLayout layout = withSpacing(extent, spacing);
    if (layout.count() <= kMostLightProbes && maxComponent(layout.size) <= kLongestSide)
      return layout;
  }
}

}  // namespace mirrorball
