#include "passes/probe_atlas.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <utility>

#include "passes/room.hpp"

namespace mirrorball {
namespace {

constexpr std::size_t kHeavyTriangles = 100000;

}  // namespace

void ProbeAtlas::arrange(GpuScene& scene, const Scene& source, const RenderSettings& settings,
                         const View& view, const ProbeNeeds& needs, ivec2 largestAtlas) {
  layout_.tiles.clear();
  if (needs.any) layout_.choose(scene, settings, view);
  bool lost = allocate(layout_.pack(largestAtlas), needs.layers) || scene.rebuilt;
  // Marks name probes by number, so new numbers spoil every picture.
  lost |= !std::equal(
      layout_.tiles.begin(), layout_.tiles.end(), slots.begin(), slots.end(),
      [](const auto& tile, const auto& slot) { return tile.reflector == slot.reflector; });
  assignSlots(scene, source, lost);

  const bool sceneChanged = std::exchange(sceneVersion_, scene.changes) != scene.changes;
  for (int probe = 0; probe < static_cast<int>(slots.size()); ++probe) {
    ProbeSlot& slot = slots[probe];
    if (sceneChanged || slot.blank) {
      measureLayers(scene, probe);
      slot.room = source.room;
    }
    if (needs.rooms && !slot.room) slot.room = roomAround(scene, scene.reflectors[slot.reflector]);
  }
  block_.upload(scene, slots, settings.reflectionSteps);
}

bool ProbeAtlas::allocate(ivec2 extent, bool layered) {
  // Room to spare lets a probe change size without the others losing their pictures.
  const ivec2 size = (extent + 127) / 128 * 128;
  const ivec2 have = color_.spec().size;
  const bool fits = glm::max(have, extent) == have && have.x * have.y <= 3 * size.x * size.y;
  if (fits && (layered == isLayered() || !color_)) return false;

  framebuffers_ = {};
  color_ = {};
  depth_ = {};
  if (size.x == 0) return true;
  color_.ensure({.target = GL_TEXTURE_2D_ARRAY,
                 .format = gl::kRgba16f,
                 .size = size,
                 .layers = layered ? 2 : 1});
  depth_.ensure({.target = GL_TEXTURE_2D_ARRAY,
                 .format = gl::kDepth,
                 .size = size,
                 .layers = layered ? 3 : 1,
                 .filter = gl::Filter::Nearest});
  for (int layer = 0; layer < depth_.spec().layers; ++layer) {
    framebuffers_[layer].attach(GL_DEPTH_ATTACHMENT, depth_, layer);
    if (layer == kPropBacksLayer) {
      framebuffers_[layer].drawTo(0);
    } else {
      framebuffers_[layer].attach(GL_COLOR_ATTACHMENT0, color_, layer);
    }
  }
  return true;
}

void ProbeAtlas::assignSlots(GpuScene& scene, const Scene& source, bool lost) {
  if (lost) {
    for (Item& item : scene.items) item.probe = -1;
  }
  slots.resize(layout_.tiles.size());
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const ProbeLayout::Tile& tile = layout_.tiles[i];
    const Reflector& reflector = scene.reflectors[tile.reflector];
    ProbeSlot& slot = slots[i];
    slot.blank = lost || slot.corner != tile.corner || slot.size() != tile.size;
    slot.reflector = tile.reflector;
    slot.corner = tile.corner;
    slot.idealSize = tile.idealSize;
    slot.owner = reflector.bounds;
    const Item& item = scene.items[reflector.item];
    // As far out as the reflector's own body allows, for the sake of depth's precision.
    const vec3 body = item.local.size() * glm::abs(source.objects[item.object].scale);
    const float nearest = std::max(0.1F * minComponent(body), 0.01F * maxComponent(body));
    for (ProbeLayer& layer : slot.layers) {
      layer.capture.place(reflector.bounds.center(), tile.size, nearest);
      if (slot.blank) layer.capture.invalidate();
    }
    for (int k = reflector.firstItem; k < reflector.endItem; ++k) {
      scene.items[k].probe = static_cast<int>(i);
    }
  }
}

int ProbeAtlas::layerOf(const GpuScene& scene, int probe, const Item& item) const {
  if (item.probe == probe || isMetExactly(scene.batchOf(item), item)) return -1;
  if (!isLayered() || item.orbit != 0) return kPropsLayer;
  // Among the props, a heavy model would be drawn twice, and again whenever one moved near it.
  const Batch& batch = scene.batchOf(item);
  if (batch.model && batch.model->triangleCount() > kHeavyTriangles) return kBackdropLayer;
  // The backdrop is the ground under the reflector, and whatever fills much of its view.
  const ProbeSlot& slot = slots[probe];
  const bool isGround = item.bounds.max.y < slot.owner.min.y + 0.2F * slot.owner.size().y;
  const vec3 size = item.bounds.size();
  const float breadth = size.x + size.y + size.z - maxComponent(size) - minComponent(size);
  const bool isLarge = breadth > std::max(0.7F * item.bounds.distanceTo(slot.center()),
                                          maxComponent(slot.owner.size()));
  return isGround || isLarge ? kBackdropLayer : kPropsLayer;
}

void ProbeAtlas::measureLayers(const GpuScene& scene, int probe) {
  ProbeSlot& slot = slots[probe];
  for (ProbeLayer& layer : slot.layers) {
    layer.bounds = {};
    layer.nearest = std::numeric_limits<float>::max();
  }
  const float texelPerMetre = 2 / static_cast<float>(slot.size());
  for (const Item& item : scene.items) {
    const int index = layerOf(scene, probe, item);
    if (index < 0) continue;
    const float distance = item.bounds.distanceTo(slot.center());
    const float depth = std::min(item.bounds.radius(), 4 * distance + 8 * slot.owner.radius());
    const float margin = texelPerMetre * (distance + depth);
    ProbeLayer& layer = slot.layers[index];
    layer.bounds.add(Bounds{item.bounds.min - margin, item.bounds.max + margin});
    layer.nearest = std::min(layer.nearest, std::max(distance - margin, 0.F));
  }
}

void ProbeAtlas::define(gl::Variant& variant, ReflectionMode mode, int probe) const {
  if (probe < 0 || mode == ReflectionMode::Static || mode == ReflectionMode::Raytraced) {
    variant.define("MODE_STATIC");
  } else if (mode == ReflectionMode::Spheremap) {
    variant.define("MODE_SPHEREMAP");
  } else {
    variant.define("MODE_PARALLAX", mode == ReflectionMode::Parallax)
        .define("MODE_BOX", mode == ReflectionMode::Box);
    defineContents(variant);
  }
}

void ProbeAtlas::defineContents(gl::Variant& variant) const {
  block_.define(variant.define("PROBE_LAYERS", isLayered()));
}

void ProbeAtlas::bind(gl::Program& program, int probe) const {
  program.set("uProbe", probe).set("uProbeColor", color_).set("uProbeDepth", depth_);
}

}  // namespace mirrorball
