#include "passes/probe_block.hpp"

#include <cstddef>
#include <span>

#include "passes/blocks.hpp"

namespace mirrorball {
namespace {

Probe describe(const GpuScene& scene, const ProbeSlot& slot, int searchSteps) {
  const Reflector& reflector = scene.reflectors[slot.reflector];
  const Item& item = scene.items[reflector.item];
  const Batch& batch = scene.batchOf(item);
  const bool isGlass = batch.type == MaterialType::Glass;
  // The less a mirror squeezes its reflection, the more a missed corner shows.
  const int steps = searchSteps * (batch.isFlatMirror() ? 4 : isGlass ? 2 : 1);

  Probe probe{};
  probe.center = vec4(slot.center(), slot.nearPlane());
  probe.tile = vec4(slot.corner, slot.size(), 1 / static_cast<float>(steps));
  probe.sphere = isMetExactly(batch, item) ? reflector.sphere : vec4(0);
  probe.tint = vec4(reflector.material.color, isGlass ? reflector.material.ior : 0);
  if (slot.room) {
    probe.roomMin = vec4(slot.room->min, 0);
    probe.roomMax = vec4(slot.room->max, 0);
  }
  for (const int index : {kPropsLayer, kBackdropLayer}) {
    const ProbeLayer& layer = slot.layers[index];
    if (layer.bounds.empty()) continue;
    probe.layerMin[index] = vec4(layer.bounds.min - slot.center(), layer.nearest);
    probe.layerMax[index] = vec4(layer.bounds.max - slot.center(), 0);
  }
  return probe;
}

}  // namespace

void ProbeBlockWriter::upload(const GpuScene& scene, std::span<const ProbeSlot> slots,
                              int searchSteps) {
  ProbeBlock block{};
  hasSeveral_ = slots.size() > 1;
  hasMarks_ = hasGlass_ = hasNeighbours_ = false;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const Probe& probe = block.probes[i] = describe(scene, slots[i], searchSteps);
    if (!hasSeveral_) break;
    const bool exact = probe.sphere.w > 0;
    const Reflector& reflector = scene.reflectors[slots[i].reflector];
    for (int k = reflector.firstItem; k < reflector.endItem; ++k) {
      hasMarks_ |= !exact && scene.batchOf(scene.items[k]).type == MaterialType::Mirror;
    }
    hasGlass_ |= exact && reflector.material.type == MaterialType::Glass;
    hasNeighbours_ |= exact || hasMarks_;
  }
  buffer_.uploadBlock(gl::kProbeBinding, block);
}

void ProbeBlockWriter::define(gl::Variant& variant) const {
  variant.define("SEVERAL_PROBES", hasSeveral_)
      .define("NEIGHBOURS", hasNeighbours_)
      .define("MIRROR_MARKS", hasMarks_)
      .define("GLASS_NEIGHBOURS", hasGlass_);
}

}  // namespace mirrorball
