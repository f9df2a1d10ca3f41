#include "passes/probe_atlas.hpp"

#include <algorithm>
#include <cmath>

#include "passes/room.hpp"

namespace mirrorball {
namespace {

constexpr ivec2 kLargestAtlas(3072, 2048);
constexpr std::size_t kHeavyTriangles = 100000;

bool isFlatMirror(const Batch& batch) {
  return !batch.model && !batch.isCurvedShape() && batch.isSharpReflector();
}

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
  const bool isFlat = isFlatMirror(batch);
  if (isFlat) size = std::min(2 * view.pixelsPerRadian(), 8 * size);
  return 32 * static_cast<int>(std::clamp(std::ceil(size / 32), 2.F, isFlat ? 24.F : 16.F));
}

/// Shaders meet these exactly, so other probes leave them out.
bool isMetExactly(const Batch& batch, const Item& item) {
  return item.probe >= 0 && batch.exactSphere && batch.isSharpReflector();
}

}  // namespace

void ProbeAtlas::choose(const GpuScene& scene, const RenderSettings& settings, const View& view) {
  int index = 0;
  for (const Reflector& reflector : scene.reflectors) {
    const float radius = 0.5F * maxComponent(reflector.bounds.size());
    const float distance = std::max(glm::distance(view.eye, reflector.bounds.center()), radius);
    // One that is off the screen can still show in another.
    const bool onScreen = !view.cover(reflector.bounds).empty();
    const float pixels = 2 * view.pixelsPerRadian() * radius / distance * (onScreen ? 1 : 0.4F);
    int size = faceSize(scene.batchOf(scene.items[reflector.item]), reflector, pixels, view);
    if (settings.skyCaptured && index == 0) size = 768;
    if (settings.probeSize > 0) size = std::max(settings.probeSize, 2);
    wishes_.push_back({index++, pixels, size, {}});
  }
  if (wishes_.size() <= kMaxProbes) return;
  std::nth_element(wishes_.begin(), wishes_.begin() + kMaxProbes, wishes_.end(),
                   [](const Wish& a, const Wish& b) { return a.pixels > b.pixels; });
  wishes_.resize(kMaxProbes);
}

/// In shelves, largest first. Returns the size taken.
ivec2 ProbeAtlas::pack() {
  std::sort(wishes_.begin(), wishes_.end(), [](const Wish& a, const Wish& b) {
    return std::pair(-a.size, a.reflector) < std::pair(-b.size, b.reflector);
  });
  ivec2 extent(0);
  ivec2 cursor(0);
  for (Wish& wish : wishes_) {
    if (cursor.x + 3 * wish.size > kLargestAtlas.x) cursor = {0, extent.y};
    wish.corner = cursor;
    extent = glm::max(extent, cursor + wish.size * ivec2(3, 2));
    cursor.x += 3 * wish.size;
  }
  if (extent.y > kLargestAtlas.y) {
    for (Wish& wish : wishes_) wish.size = wish.size * 3 / 4;
    return pack();
  }
  std::sort(wishes_.begin(), wishes_.end(),
            [](const Wish& a, const Wish& b) { return a.reflector < b.reflector; });
  return extent;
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

void ProbeAtlas::arrange(GpuScene& scene, const Scene& source, const RenderSettings& settings,
                         const View& view, ProbeUse use) {
  wishes_.clear();
  if (use != ProbeUse::None) choose(scene, settings, view);
  bool lost = allocate(pack(), use == ProbeUse::Searched) || scene.rebuilt;
  const auto sameReflector = [](const Wish& wish, const ProbeSlot& slot) {
    return wish.reflector == slot.reflector;
  };
  // Marks name probes by number, so new numbers spoil every picture.
  lost |= !std::equal(wishes_.begin(), wishes_.end(), slots.begin(), slots.end(), sameReflector);
  if (lost) {
    for (Item& item : scene.items) item.probe = -1;
  }

  slots.resize(wishes_.size());
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const Wish& wish = wishes_[i];
    const Reflector& reflector = scene.reflectors[wish.reflector];
    ProbeSlot& slot = slots[i];
    slot.blank = lost || slot.corner != wish.corner || slot.size() != wish.size;
    slot.reflector = wish.reflector;
    slot.corner = wish.corner;
    const Item& item = scene.items[reflector.item];
    // As far out as the reflector's own body allows, for the sake of depth's precision.
    const vec3 body = item.local.size() * glm::abs(source.objects[item.object].scale);
    const float nearest = std::max(0.1F * minComponent(body), 0.01F * maxComponent(body));
    slot.owner = reflector.bounds;
    for (CubeCapture& capture : slot.layers) {
      capture.place(reflector.bounds.center(), wish.size, nearest);
      if (slot.blank) capture.invalidate();
    }
    for (int k = reflector.firstItem; k < reflector.endItem; ++k) {
      scene.items[k].probe = static_cast<int>(i);
    }
  }
  describe(scene, source, settings);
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

// A ray is searched only where it passes through these, which for most rays is a short way or none.
void ProbeAtlas::describeLayers(const GpuScene& scene, int index, Probe& probe) const {
  const vec3 center = slots[index].center();
  std::array<Bounds, 2> boxes;
  std::array<float, 2> nearest{std::numeric_limits<float>::max(),
                               std::numeric_limits<float>::max()};
  for (const Item& item : scene.items) {
    const int layer = layerOf(scene, index, item);
    if (layer < 0) continue;
    // What the probe stored can be off by a texel.
    const float distance = item.bounds.distanceTo(center);
    const float margin = 2 *
                         (distance + std::min(item.bounds.radius(),
                                              4 * distance + 8 * slots[index].owner.radius())) /
                         static_cast<float>(slots[index].size());
    boxes[layer].add(Bounds{item.bounds.min - center - margin, item.bounds.max - center + margin});
    nearest[layer] = std::min(nearest[layer], std::max(distance - margin, 0.F));
  }
  for (std::size_t layer = 0; layer < boxes.size(); ++layer) {
    if (boxes[layer].empty()) continue;
    probe.layerMin[layer] = vec4(boxes[layer].min, nearest[layer]);
    probe.layerMax[layer] = vec4(boxes[layer].max, 0);
  }
}

void ProbeAtlas::describe(const GpuScene& scene, const Scene& source,
                          const RenderSettings& settings) {
  const bool withRooms =
      settings.reflectionMode == ReflectionMode::Box || settings.compareMode == CompareMode::Box;
  ProbeBlock block{};
  hasMarks_ = hasGlass_ = hasNeighbours_ = false;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const CubeCapture& capture = slots[i].layers[0];
    const Reflector& reflector = scene.reflectors[slots[i].reflector];
    const Item& item = scene.items[reflector.item];
    const bool exact = isMetExactly(scene.batchOf(item), item);
    const bool isGlass = reflector.material.type == MaterialType::Glass;
    // The less a mirror squeezes its reflection, the more a missed corner shows.
    const Batch& batch = scene.batchOf(item);
    const float steps = static_cast<float>(settings.reflectionSteps) * (isFlatMirror(batch) ? 4.F
                                                                        : isGlass           ? 2.F
                                                                                            : 1.F);
    Probe& probe = block.probes[i];
    probe.center = vec4(capture.center(), capture.nearest());
    probe.tile = vec4(slots[i].corner, capture.size(), 1 / steps);
    probe.sphere = exact ? reflector.sphere : vec4(0);
    probe.tint = vec4(reflector.material.color, isGlass ? reflector.material.ior : 0);
    if (isLayered()) describeLayers(scene, static_cast<int>(i), probe);
    if (withRooms) {
      const Bounds room = source.room ? *source.room : roomAround(scene, reflector);
      probe.roomMin = vec4(room.min, 0);
      probe.roomMax = vec4(room.max, 0);
    }
    if (slots.size() == 1) break;
    for (int k = reflector.firstItem; k < reflector.endItem; ++k) {
      hasMarks_ |= !exact && scene.batchOf(scene.items[k]).type == MaterialType::Mirror;
    }
    hasGlass_ |= exact && isGlass;
    hasNeighbours_ |= exact || hasMarks_;
  }
  buffer_.uploadBlock(gl::kProbeBinding, block);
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
  variant.define("NEIGHBOURS", hasNeighbours_)
      .define("ONLY_PROBE", slots.size() == 1)
      .define("PROBE_LAYERS", isLayered())
      .define("MIRROR_MARKS", hasMarks_)
      .define("GLASS_NEIGHBOURS", hasGlass_);
}

void ProbeAtlas::bind(gl::Program& program, int probe) const {
  program.set("uProbe", probe).set("uProbeColor", color_).set("uProbeDepth", depth_);
}

}  // namespace mirrorball
