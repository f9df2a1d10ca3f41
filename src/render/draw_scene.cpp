#include "render/draw_scene.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <iterator>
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

constexpr Field kInstanceField{0, 22};
constexpr Field kDistanceField{22, 14};
// Instances whose keys agree from here on share a draw call.
constexpr Field kDetailField{36, 3};
constexpr Field kProbeField{39, 5};
constexpr Field kBatchField{44, 19};
constexpr Field kCutOutField{63, 1};

/// The coarsest mesh of a curved shape whose outline stays within half a pixel of the true one.
int levelOfDetail(const Batch& batch, const Instance& instance, const View& view, float distance) {
  const float radius = 0.5F * maxComponent(instance.bounds.size());
  float pixels = view.pixelsPerRadian() * radius / glm::max(distance, 0.1F * radius);
  // A reflection magnifies the error of an interpolated normal.
  if (batch.reflectsScene && !batch.isRoundSphere) pixels *= 8;
  if (batch.shape == Shape::Torus) pixels *= 2;  // Its tube has fewer segments.
  const float segments = kPi * std::sqrt(pixels);
  int level = kShapeLevels - 1;
  while (level > 0 && static_cast<float>(kFinestSegments >> level) < segments) --level;
  return level;
}

std::uint64_t sortKey(const GpuScene& scene, const View& view, const Instance& instance) {
  const Batch& batch = scene.batchOf(instance);
  const float distance = glm::distance(view.eye, instance.bounds.center());
  // A shader that discards cannot hide anything early, so those with holes go last.
  return kCutOutField.pack(batch.cutsOut() ? 1 : 0) | kBatchField.pack(instance.batch) |
         kProbeField.pack(batch.reflectsScene ? instance.probe + 1 : 0) |
         kDetailField.pack(batch.isCurvedShape() ? levelOfDetail(batch, instance, view, distance)
                                                 : 0) |
         // Positive floats sort as their bits do.
         kDistanceField.pack(std::bit_cast<std::uint32_t>(std::abs(distance)) >> 17U) |
         kInstanceField.pack(&instance - scene.instances.data());
}

void findVisible(GpuScene& scene, const View& view, const gl::Pass& target, const ScenePass& pass) {
  const ivec4 corner(target.viewport.x, target.viewport.y, 0, 0);
  const ViewRect region =
      target.scissor ? ViewRect::ofPixels(*target.scissor - corner, view.size) : ViewRect::whole();
  auto& [keys, indices, buffer] = scene.visible;
  keys.clear();
  for (const Instance& instance : scene.instances) {
    if (pass.includes && !pass.includes(instance)) continue;
    if (pass.frustumCulling && view.project(instance.bounds).within(region).empty()) continue;
    keys.push_back(sortKey(scene, view, instance));
  }
  std::ranges::sort(keys);
  indices.clear();
  for (const std::uint64_t key : keys)
    indices.push_back(static_cast<float>(kInstanceField.unpack(key)));
  if (!keys.empty())
    buffer.upload(GL_ARRAY_BUFFER, std::span<const float>(indices), GL_STREAM_DRAW);
}

void bindMaterial(gl::Program& program, const Batch& batch) {
  constexpr std::array<std::string_view, kMapCount> kNames{
      "uColorMap", "uNormalMap", "uMetallicMap", "uRoughnessMap", "uOcclusionMap", "uEmissiveMap"};
  int present = 0;
  for (int i = 0; i < 6; ++i) {
    program.set(kNames[i], batch.maps[i] != nullptr ? &batch.maps[i]->texture : nullptr);
    if (batch.maps[i] != nullptr) present |= 1 << i;
  }
  program.set("uMaps", present)
      .set("uDoubleSided", batch.doubleSided)
      .set("uDisperses", batch.disperses)
      .set("uHasFlatFaces", batch.hasFlatFaces());
}

/// Draws the visible instances from `first` up to `end`, which share a batch, a probe and a mesh.
void drawGroup(gl::Device& device, GpuScene& scene, const View& view, const ScenePass& pass,
               int first, int end) {
  const std::uint64_t key = scene.visible.keys[first];
  const Batch& batch = scene.batches[kBatchField.unpack(key)];
  GpuMesh& mesh = scene.mesh(batch, kDetailField.unpack(key));
  mesh.bind(batch.map(Map::Normal) != nullptr);

  gl::Program& program = pass.shader(batch, kProbeField.unpack(key) - 1);
  program.set("uClipFromWorld", view.clipFromView() * view.viewMatrix())
      .set("uEye", view.eye)
      .set("uInstances", scene.table())
      .set("uHasVertexColors", mesh.hasColors());
  bindMaterial(program, batch);

  const gl::Cull usual = scene.options().cull;
  gl::state::setCull(pass.cull                                      ? pass.cull(batch)
                     : batch.doubleSided && usual == gl::Cull::Back ? gl::Cull::None
                                                                    : usual);
  if (batch.isInsideOut) glFrontFace(GL_CW);
  const int instancesPerCall = scene.options().instancing ? end - first : 1;
  for (; first < end; first += instancesPerCall) {
    mesh.setInstances(scene.visible.buffer, first);
    device.drawIndexed(mesh.indexCount(), instancesPerCall);
  }
  if (batch.isInsideOut) glFrontFace(GL_CCW);
}

}  // namespace

void drawScene(gl::Device& device, GpuScene& scene, const View& view, const gl::Pass& target,
               const ScenePass& pass) {
  findVisible(scene, view, target, pass);
  const std::span keys = scene.visible.keys;
  if (!keys.empty() || target.clear != 0) device.begin(target);
  for (int first = 0, end = 0; first < std::ssize(keys); first = end) {
    while (end < std::ssize(keys) && (keys[end] ^ keys[first]) >> kDetailField.shift == 0) ++end;
    drawGroup(device, scene, view, pass, first, end);
  }
  if (pass.background) pass.background(view, target);
}

}  // namespace mirrorball
