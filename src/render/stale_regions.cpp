#include "render/stale_regions.hpp"

#include <cstddef>

#include "render/shadow_volume.hpp"

namespace mirrorball {

void StaleRegions::add(const Bounds& box) {
  for (int face = 0; face < kCubeFaces && !box.empty(); ++face) {
    if (regions_[face] != ViewRect::whole()) regions_[face].add(camera_.view(face).project(box));
  }
}

void StaleRegions::addMovement(const GpuScene& scene, FunctionRef<bool(const Instance&)> isShown) {
  for (const Movement& movement : scene.moved) {
    const Instance& instance = scene.instances[movement.instance];
    if (!isShown(instance)) continue;
    add(movement.before);
    add(instance.bounds);
  }
}

void StaleRegions::addMovingShadows(const GpuScene& scene, const Shadows& shadows,
                                    const Bounds& receivers) {
  // The shadows of more than this leave little of a probe untouched.
  constexpr std::size_t kMostFollowed = 64;
  if (shadows.count > 0 && scene.moved.size() > kMostFollowed) return addAll();
  if (shadows.directional.count > 0 && !scene.moved.empty()) return addAll();
  // A point is shadowed by whatever its lookups meet, and those stray from its own direction.
  const float stray = 2 * (shadows.lift + shadows.spread + shadows.texel);
  for (int i = 0; i < shadows.count; ++i) {
    for (const Movement& movement : scene.moved) {
      const Instance& instance = scene.instances[movement.instance];
      if (!scene.batchOf(instance).castsShadow) continue;
      for (const Bounds& caster : {movement.before, instance.bounds}) {
        const float margin = stray * (caster.distanceTo(shadows.lights[i]) + 2 * caster.radius());
        add(shadowVolume(shadows.lights[i], {caster.min - margin, caster.max + margin}, receivers));
      }
    }
  }
}

}  // namespace mirrorball
