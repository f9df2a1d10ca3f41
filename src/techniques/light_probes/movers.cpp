#include "techniques/light_probes/movers.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>

#include "core/sort.hpp"
#include "render/probe_grid.hpp"

namespace mirrorball {
namespace {

/// A model is taken for an egg, of this share of its bounds.
constexpr float kModelSize = 0.85F;
/// The mean of a colour map is not known here.
constexpr float kTypicalMap = 0.4F;

}  // namespace

void Movers::update(const GpuScene& scene) {
  if (std::exchange(buildVersion_, scene.buildVersion) != scene.buildVersion) {
    instances_.clear();
    for (int i = 0; i < std::ssize(scene.instances); ++i) {
      const Batch& batch = scene.batchOf(scene.instances[i]);
      if (scene.instances[i].isAnimated && !batch.transmits && !batch.isTranslucent())
        instances_.push_back(i);
    }
    sortBy(instances_, [&](int i) {
      return std::pair(-scene.instances[i].localBounds.radius() * scene.entry(i, kInstanceGlass).w,
                       i);
    });
    instances_.resize(std::min<std::size_t>(instances_.size(), kMostMovers));
  }

  entries_.clear();
  for (const int index : instances_) {
    const Instance& instance = scene.instances[index];
    const Batch& batch = scene.batchOf(instance);
    const bool isBox = batch.is(Shape::Box) || batch.is(Shape::Plane);
    const vec3 halves =
        instance.localBounds.size() * (isBox || batch.is(Shape::Sphere) ? 0.5F : 0.5F * kModelSize);
    for (int axis = 0; axis < 3; ++axis) {
      const vec3 along(instance.worldFromObject[axis]);
      const float length = std::max(glm::length(along), 1e-12F);
      entries_.emplace_back(along / length, std::max(length * halves[axis], 1e-6F));
    }
    entries_.emplace_back(transformPoint(instance.worldFromObject, instance.localBounds.center()),
                          isBox ? 0 : 1);

    const vec4 color =
        scene.entry(index, kInstanceColor) * (batch.details->has(Map::Color) ? kTypicalMap : 1);
    const bool isUnlit = batch.shadingModel == MaterialType::Unlit;
    // What glows by a map is mostly dark.
    const vec4 emission =
        batch.details->has(Map::Emissive) ? vec4(0) : scene.entry(index, kInstanceEmissive);
    entries_.push_back(isUnlit ? color : emission);
    entries_.push_back(isUnlit ? vec4(0) : color);
  }
}

gl::Program& Movers::bind(gl::Program& program) const {
  return program.set("uMovers", entries_).set("uMoverCount", static_cast<int>(instances_.size()));
}

}  // namespace mirrorball
