#include "render/stale_regions.hpp"

#include <cstddef>
#include <span>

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
  const DirectionalShadows& directional = shadows.directional;
  if (shadows.count + directional.count == 0) return;
  if (scene.moved.size() > kMostFollowed) return addAll();

  // A point is shadowed by whatever its lookups meet, and those stray from its own direction.
  const float stray = 2 * (shadows.lift + shadows.spread + shadows.texel);
  const auto addShadow = [&](vec3 light, const Bounds& caster, float margin) {
    add(shadowVolume(light, {caster.min - margin, caster.max + margin}, receivers));
  };
  for (const Movement& movement : scene.moved) {
    const Instance& instance = scene.instances[movement.instance];
    if (!scene.batchOf(instance).castsShadow) continue;
    for (const Bounds& caster : {movement.before, instance.bounds}) {
      for (const vec3 light : std::span(shadows.lights).first(shadows.count))
        addShadow(light, caster, stray * (caster.distanceTo(light) + 2 * caster.radius()));
      // A point light far behind it casts a shadow that holds the directional one.
      for (int i = 0; i < directional.count; ++i) {
        addShadow(caster.center() + 10 * scene.bounds.radius() * directional.toLight(i), caster,
                  directional.stray);
      }
    }
  }
}

}  // namespace mirrorball
