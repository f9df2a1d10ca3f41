#include "render/probes.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>

#include "core/directions.hpp"
#include "core/sort.hpp"

namespace mirrorball {
namespace {

/// About a texel to a pixel where the reflection is least squeezed.
int idealSize(const Batch& batch, const Reflector& reflector, float pixelsAcross,
              const View& view) {
  if (!reflector.hasSharpPart) {
    const float roughness = reflector.blurredParts.least;
    return roughness < 0.1F ? 256 : roughness < 0.3F ? 128 : 64;
  }
  float size = 0.75F * pixelsAcross;
  if (batch.transmits) size *= 2;  // It is a lens.
  if (batch.model) size *= 1.5F;
  // A flat mirror does not squeeze its reflection at all.
  const bool isFlat = batch.isFlatMirror();
  if (isFlat) size = std::min(2 * view.pixelsPerRadian(), 8 * size);
  return 32 * static_cast<int>(std::clamp(std::ceil(size / 32), 2.F, isFlat ? 24.F : 16.F));
}

/// As far out as the reflector's own body allows, which gives depth its precision.
float nearPlaneWithin(const Instance& instance) {
  const vec3 body = instance.localBounds.size() * instance.scale();
  return std::max(0.1F * minComponent(body), 0.01F * maxComponent(body));
}

Probe probeFor(const GpuScene& scene, int index, const View& view) {
  const Reflector& reflector = scene.reflectors[index];
  const float radius = 0.5F * maxComponent(reflector.bounds.size());
  const float distance = std::max(glm::distance(view.eye, reflector.bounds.center()), radius);
  // One that is off the screen can still show in another.
  const bool isOnScreen = !view.project(reflector.bounds).empty();
  const float pixels = 2 * view.pixelsPerRadian() * radius / distance * (isOnScreen ? 1 : 0.4F);
  const int size = idealSize(scene.batchOf(reflector), reflector, pixels, view);
  return {index,
          pixels,
          size,
          {reflector.bounds.center(), size, nearPlaneWithin(scene.instances[reflector.instance])}};
}

/// A flat mirror that has a picture for the camera is searched only by rays from other reflectors.
/// Unless one of those is flat too, it needs no finer a probe than they have.
void shrinkLoneFlatMirror(const GpuScene& scene, std::span<Probe> probes) {
  const auto batchOf = [&](const Probe& it) -> const Batch& {
    return scene.batchOf(scene.reflectors[it.reflector]);
  };
  Probe* flat = nullptr;
  int largestOther = 128;
  for (Probe& probe : probes) {
    if (flat == nullptr && batchOf(probe).isFlatMirror() && batchOf(probe).mayBeFlatMirror()) {
      flat = &probe;
    } else if (batchOf(probe).mayBeFlatMirror()) {
      return;
    } else {
      largestOther = std::max(largestOther, probe.idealSize);
    }
  }
  if (flat != nullptr) flat->camera.size = std::min(flat->camera.size, largestOther);
}

void tellInstances(GpuScene& scene, int reflector, int probe) {
  if (reflector >= std::ssize(scene.reflectors)) return;
  const Reflector& owner = scene.reflectors[reflector];
  for (int i = owner.firstInstance; i < owner.endInstance; ++i) scene.instances[i].probe = probe;
}

}  // namespace

void Probes::place(GpuScene& scene, const View& view, const Options& options) {
  list.swap(last_);
  list.clear();
  for (int i = 0; i < std::ssize(scene.reflectors) && options.count > 0; ++i) {
    Probe& probe = list.emplace_back(probeFor(scene, i, view));
    if (i == 0 && options.firstSize > 0) probe.camera.size = options.firstSize;
    if (options.size > 0) probe.camera.size = std::max(options.size, 2);
  }
  if (options.flatMirrorsHavePictures && options.size == 0) shrinkLoneFlatMirror(scene, list);
  if (std::ssize(list) > options.count) {
    sortBy(list, [](const Probe& probe) { return -probe.pixels; });
    list.resize(options.count);
    sortBy(list, &Probe::reflector);
  }

  const auto addTexels = [](int sum, const Probe& it) {
    return sum + kCubeFaces * it.camera.size * it.camera.size;
  };
  while (std::ranges::fold_left(list, 0, addTexels) > options.texels) {
    for (Probe& probe : list) probe.camera.size = probe.camera.size * 3 / 4;
  }

  if (!std::ranges::equal(list, last_, {}, &Probe::reflector, &Probe::reflector)) ++version;
  for (const Probe& probe : last_) tellInstances(scene, probe.reflector, -1);
  for (int i = 0; i < std::ssize(list); ++i) tellInstances(scene, list[i].reflector, i);
}

}  // namespace mirrorball
