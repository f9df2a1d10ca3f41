#include "render/draw_scene.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <span>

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
constexpr Field kDistanceField{22, 13};
// Instances whose keys agree from here on share a draw call.
constexpr Field kDetailField{35, 4};
constexpr Field kProbeField{39, 5};
constexpr Field kBatchField{44, 18};
constexpr Field kStageField{62, 2};

/// A shader that discards cannot hide anything early, and one that blends needs what is behind it.
enum Stage : std::uint8_t { kSolid, kWithHoles, kBlended };

/// The coarsest mesh of a curved shape whose outline stays within half a pixel of the true one.
int levelOfShape(const Batch& batch, const Instance& instance, const View& view, float distance) {
  const float radius = 0.5F * maxComponent(instance.bounds.size());
  float pixels =
      view.pixelsPerRadian() * radius / (view.isParallel() ? 1 : glm::max(distance, 0.1F * radius));
  // A reflection magnifies the error of an interpolated normal.
  if (batch.reflectsScene && !batch.isRoundSphere) pixels *= 8;
  if (batch.shape == Shape::Torus) pixels *= 2;  // Its tube has fewer segments.
  const float segments = kPi * std::sqrt(pixels);
  int level = kShapeLevels - 1;
  while (level > 0 && static_cast<float>(kFinestSegments >> level) < segments) --level;
  return level;
}

int levelOfModel(GpuScene& scene, const Instance& instance, const View& view) {
  const Batch& batch = scene.batchOf(instance);
  if (!batch.model || instance.shaped != nullptr) return 0;  // A copy would not follow a skin.
  const float scale = maxComponent(instance.scale());
  const float nearest = view.isParallel() ? 1 : instance.bounds.distanceTo(view.eye);
  return scene.detailLevels(batch).levelFor(view.pixelsPerRadian() * scale / nearest);
}

std::uint64_t sortKey(GpuScene& scene, const View& view, const Instance& instance, bool blends) {
  const Batch& batch = scene.batchOf(instance);
  const float distance = glm::distance(view.eye, instance.bounds.center());
  // Positive floats sort as their bits do.
  const auto bits = std::bit_cast<std::uint32_t>(std::abs(distance));
  const Stage stage = blends && batch.isTranslucent() ? kBlended
                      : batch.cutsOut                 ? kWithHoles
                                                      : kSolid;
  // What blends is drawn from the farthest to the nearest, whatever its batch.
  return kStageField.pack(stage) |
         kBatchField.pack(stage == kBlended ? ~bits << 1U >> 14U : instance.batch) |
         kProbeField.pack(batch.reflectsScene ? instance.probe + 1 : 0) |
         kDetailField.pack(batch.isCurvedShape() ? levelOfShape(batch, instance, view, distance)
                                                 : levelOfModel(scene, instance, view)) |
         kDistanceField.pack(bits >> 18U) | kInstanceField.pack(&instance - scene.instances.data());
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
    keys.push_back(sortKey(scene, view, instance, pass.blends));
  }
  std::ranges::sort(keys);
  indices.clear();
  for (const std::uint64_t key : keys)
    indices.push_back(static_cast<float>(kInstanceField.unpack(key)));
  if (!keys.empty())
    buffer.upload(GL_ARRAY_BUFFER, std::span<const float>(indices), GL_STREAM_DRAW);
}

void bindMaterial(gl::Program& program, const Batch& batch) {
  program.set("uDetails", batch.details->entries)
      .set("uColorMaps", batch.colorMaps)
      .set("uDataMaps", batch.dataMaps)
      .set("uDoubleSided", batch.doubleSided)
      .set("uDisperses", batch.disperses)
      .set("uHasFlatFaces", batch.hasFlatFaces());
}

/// Draws the visible instances from `first` up to `end`, which share a batch, a probe and a mesh.
void drawGroup(gl::Device& device, GpuScene& scene, const View& view, const ScenePass& pass,
               int first, int end) {
  const std::uint64_t key = scene.visible.keys[first];
  const Batch& batch = scene.batchOf(scene.instances[kInstanceField.unpack(key)]);
  GpuMesh& mesh = scene.mesh(batch, kDetailField.unpack(key));
  mesh.bind(batch.tangentUvSet);

  gl::Program& program = pass.shader(batch, kProbeField.unpack(key) - 1);
  program.set("uClipFromWorld", view.clipFromView() * view.viewMatrix())
      .set("uEye", view.eye)
      .set("uInstances", scene.table())
      .set("uHasVertexColors", mesh.hasColors())
      .set("uHasVertexOpacities", mesh.hasOpacities());
  bindMaterial(program, batch);
  mesh.describe(device.inspectedPass());

  const gl::Cull usual = scene.options().cull;
  const gl::Cull cull = pass.cull                                      ? pass.cull(batch)
                        : batch.doubleSided && usual == gl::Cull::Back ? gl::Cull::None
                                                                       : usual;
  const int instancesPerCall = scene.options().instancing ? end - first : 1;
  const auto drawWith = [&](gl::Cull culled) {
    gl::state::setCull(culled);
    for (int next = first; next < end; next += instancesPerCall) {
      mesh.setInstances(scene.visible.buffer, next);
      device.drawIndexed(mesh.indexCount(), instancesPerCall);
    }
  };
  const bool isReversed = batch.isInsideOut != view.isMirrored();
  if (isReversed) glFrontFace(GL_CW);
  // The far side of a shell has to be there before the near side blends over it.
  const bool sortsSides = cull == gl::Cull::None && kStageField.unpack(key) == kBlended;
  if (sortsSides) drawWith(gl::Cull::Front);
  drawWith(sortsSides ? gl::Cull::Back : cull);
  if (isReversed) glFrontFace(GL_CCW);
}

}  // namespace

void drawScene(gl::Device& device, GpuScene& scene, const View& view, const gl::Pass& target,
               const ScenePass& pass) {
  findVisible(scene, view, target, pass);
  const std::span keys = scene.visible.keys;
  if (!keys.empty() || target.clear != 0) device.begin(target);
  int first = 0;
  for (int end = 0; first < std::ssize(keys) && kStageField.unpack(keys[first]) != kBlended;
       first = end) {
    while (end < std::ssize(keys) && (keys[end] ^ keys[first]) >> kDetailField.shift == 0) ++end;
    drawGroup(device, scene, view, pass, first, end);
  }
  if (pass.background) pass.background(view, target);
  if (first == std::ssize(keys)) return;

  gl::Pass blending = target;
  blending.state.blend = gl::Blend::Over;
  blending.clear = 0;
  device.begin(blending);
  for (; first < std::ssize(keys); ++first) drawGroup(device, scene, view, pass, first, first + 1);
}

}  // namespace mirrorball
