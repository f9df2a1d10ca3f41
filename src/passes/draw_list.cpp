#include "passes/draw_list.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace mirrorball {
namespace {

/// One part of a sort key.
struct Field {
  unsigned shift;
  unsigned bits;

  std::uint64_t pack(std::uint64_t value) const { return value << shift; }
  int unpack(std::uint64_t key) const {
    return static_cast<int>(key >> shift & ((1U << bits) - 1));
  }
};

constexpr Field kItemField{0, 22};
constexpr Field kDistanceField{22, 14};
constexpr Field kLevelField{36, 3};
constexpr Field kProbeField{39, 5};
constexpr Field kBatchField{44, 18};
constexpr Field kRankField{62, 2};

/// The coarsest level whose outline stays within a third of a pixel of the true curve.
int shapeLevel(const Batch& batch, const Item& item, const View& view, float distance) {
  const float radius = 0.5F * maxComponent(item.bounds.size());
  float pixels = view.pixelsPerRadian() * radius / glm::max(distance, 0.1F * radius);
  // A reflection magnifies the error of an interpolated normal.
  if (batch.reflects && !batch.exactSphere) pixels *= 8;
  if (batch.outlineOnly) pixels *= 3;            // Its sides cost next to nothing.
  if (batch.shape == Shape::Torus) pixels *= 2;  // Its tube has fewer segments.
  const float segments = kPi * std::sqrt(1.5F * pixels);
  int level = kShapeLevels - 1;
  while (level > 0 && static_cast<float>(kFinestSegments >> level) < segments) --level;
  return level;
}

}  // namespace

void DrawList::clear() {
  draws_.clear();
  instances_.clear();
}

void DrawList::consider(const GpuScene& scene, const View& view, const Selection& selection,
                        const Item& item) {
  if (selection.within && view.cover(item.bounds).within(*selection.within).empty()) return;
  const Batch& batch = scene.batchOf(item);
  const float distance = glm::distance(view.eye, item.bounds.center());
  // Reflectors are usually in front, and what discards cannot hide anything early.
  const int rank = batch.cutsOut() ? 2 : batch.reflects ? 0 : 1;
  keys_.push_back(
      kRankField.pack(rank) | kBatchField.pack(item.batch) |
      kProbeField.pack(batch.reflects ? item.probe + 1 : 0) |
      kLevelField.pack(batch.isCurvedShape() ? shapeLevel(batch, item, view, distance) : 0) |
      // Positive floats sort as their bits do.
      kDistanceField.pack(std::bit_cast<std::uint32_t>(std::abs(distance)) >> 17U) |
      kItemField.pack(&item - scene.items.data()));
}

DrawRange DrawList::group(bool instanced) {
  std::ranges::sort(keys_);
  const std::size_t first = draws_.size();
  for (std::size_t i = 0; i < keys_.size(); ++i) {
    const std::uint64_t key = keys_[i];
    if (i == 0 || !instanced || (key ^ keys_[i - 1]) >> kLevelField.shift != 0) {
      draws_.push_back({kBatchField.unpack(key), kLevelField.unpack(key),
                        kProbeField.unpack(key) - 1, static_cast<int>(instances_.size()), 0});
    }
    ++draws_.back().instances;
    instances_.push_back(static_cast<float>(kItemField.unpack(key)));
  }
  return {first, draws_.size()};
}

void DrawList::upload() {
  if (instances_.empty()) return;
  instanceBuffer_.upload(GL_ARRAY_BUFFER, std::span<const float>(instances_), GL_STREAM_DRAW);
}

void DrawList::submit(gl::Device& device, GpuScene& scene, const View& view, const Draw& draw,
                      gl::Program& program, gl::Cull cull) const {
  constexpr std::array<std::string_view, kMapCount> kMapNames{
      "uColorMap", "uNormalMap", "uMetallicMap", "uRoughnessMap", "uOcclusionMap", "uEmissiveMap"};
  const Batch& batch = scene.batches[draw.batch];
  program.set("uClipFromWorld", view.clipFromView() * view.viewMatrix())
      .set("uEye", view.eye)
      .set("uItems", scene.table());
  for (std::size_t i = 0; i < batch.maps.size(); ++i) {
    if (batch.maps[i] != nullptr) program.set(kMapNames[i], batch.maps[i]->texture);
  }

  GpuMesh& mesh = scene.mesh(batch.mesh(draw.level));
  mesh.bind(batch.map(Map::Normal) != nullptr);
  // WebGL2 has no base instance, so the attribute itself is moved to this draw's items.
  glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer_.name());
  // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer.
  const auto* offset = reinterpret_cast<const void*>(draw.firstInstance * sizeof(float));
  glVertexAttribPointer(kItem, 1, GL_FLOAT, GL_FALSE, 0, offset);

  device.setCull(batch.doubleSided && cull == gl::Cull::Back ? gl::Cull::None : cull);
  if (batch.mirrored) glFrontFace(GL_CW);
  device.drawIndexed(mesh.indexCount(), draw.instances);
  if (batch.mirrored) glFrontFace(GL_CCW);
}

}  // namespace mirrorball
