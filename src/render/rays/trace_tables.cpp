#include "render/rays/trace_tables.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/matrix.hpp>
#include <iterator>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace mirrorball {
namespace {

bool letsLightThrough(const Batch& batch) { return batch.cutsOut || batch.isThinGlass; }

int traitsOf(const Batch& batch, const Instance& instance) {
  // A ray has to meet the far side of glass from within.
  const bool hasBackFaces =
      batch.doubleSided || batch.transmits || (batch.showsBackdrop && !batch.isThinGlass);
  return batch.modelInShaders() + (hasBackFaces ? kHasBackFaces : 0) +
         (batch.scatters ? kScatters : 0) + (batch.isSharp ? kIsSharp : 0) +
         (batch.castsShadow ? kCastsShadow : 0) +
         (letsLightThrough(batch) ? kLetsLightThrough : 0) +
         (batch.doubleSided || batch.is(Shape::Plane) ? kIsSheet : 0) +
         (instance.isAnimated ? kMoves : 0) +
         (batch.transmits || batch.showsBackdrop ? kIsSeeThrough : 0) +
         (batch.isPane() ? kIsPane : 0);
}

int kindOf(const Batch& batch) {
  if (batch.is(Shape::Sphere)) return kSphereKind;
  if (batch.is(Shape::Box)) return kBoxKind;
  return batch.is(Shape::Plane) ? kPlaneKind : kMeshKind;
}

}  // namespace

Result<> TraceTables::update(const GpuScene& scene, Detail detail) {
  const bool simplifies = detail == Detail::Coarse && !scene.suitsRays;
  if (std::exchange(simplifies_, simplifies) != simplifies) meshes_ = {};
  if (std::exchange(detail_, detail) != detail) buildVersion_ = poseVersion_ = 0;
  if (Result<> indexed = meshes_.update(scene, simplifies); !indexed) return indexed;
  if (buildVersion_ != scene.buildVersion) {
    if (Result<> described = describeBatches(scene); !described) return described;
    buildVersion_ = scene.buildVersion;
  }
  if (std::exchange(poseVersion_, scene.poseVersion) != scene.poseVersion) placeInstances(scene);
  return {};
}

Result<> TraceTables::describeBatches(const GpuScene& scene) {
  std::vector<vec4>& entries = table_.entries;
  firstPlacement_ = static_cast<int>(scene.instances.size()) * kInstanceEntries;
  entries.assign(scene.instances.size() * (kInstanceEntries + kPlacementEntries), vec4(0));
  detailsOfBatch_.clear();
  MapLayers colors{.holdsColors = true, .isForRays = true};
  MapLayers data{.isForRays = true};
  std::map<const MaterialDetails*, int> starts;
  for (const Batch& batch : scene.batches) {
    const auto [start, isNew] = starts.emplace(batch.details, static_cast<int>(entries.size()));
    detailsOfBatch_.push_back(start->second);
    if (!isNew) continue;
    const MaterialDetails& details = *batch.details;
    entries.insert(entries.end(), details.entries.begin(), details.entries.end());
    for (int index = 0; index < kMapCount; ++index) {
      const auto map = static_cast<Map>(index);
      if (!details.has(map)) continue;
      const MapLayers& own = holdsColor(map) ? details.colorMaps : details.dataMaps;
      const int layer = (holdsColor(map) ? colors : data)
                            .add(own.list[static_cast<std::size_t>(details.layerOf(map))]);
      entries[start->second + MaterialDetails::entryOf(map)].w = static_cast<float>(layer);
    }
  }

  constexpr GLint kLeastLimit = 256;
  GLint limit = kLeastLimit;
  const auto layers = std::max(std::ssize(colors.list), std::ssize(data.list));
  if (layers > limit) glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &limit);
  if (layers > limit)
    return failure("on this GPU the tracers take at most " + std::to_string(limit) +
                   " maps of a kind");
  colorMaps_ = maps_.want(colors);
  dataMaps_ = maps_.want(data);
  constexpr int kCoarseTexels = 1 << 20;
  maps_.upload(detail_ == Detail::Exact ? scene.options().mapTexels / 4 : kCoarseTexels);
  return {};
}

void TraceTables::placeInstances(const GpuScene& scene) {
  emittersVersion_ = 0;
  if (firstPlacement_ > 0) std::copy_n(&scene.entry(0, 0), firstPlacement_, table_.entries.begin());
  bounds_.clear();
  bounded_.clear();
  for (int index = 0; index < std::ssize(scene.instances); ++index) {
    const Instance& instance = scene.instances[index];
    if (scene.entry(index, kInstanceGlass).w == 0)
      continue;  // An animation has scaled it to nothing.
    bounds_.push_back(instance.bounds);
    bounded_.push_back(index);

    vec4* row = placementOf(index);
    const mat4 rows = glm::transpose(glm::inverse(glm::dmat4(instance.worldFromObject)));
    for (int i = 0; i < 3; ++i) row[kPlacementMatrix + i] = rows[i];
    const Batch& batch = scene.batchOf(instance);
    const int kind = kindOf(batch);
    static const TracedMesh kNoMesh;
    const TracedMesh& mesh = kind == kSphereKind ? kNoMesh : meshes_.of(batch);
    row[kPlacementGeometry] = {kind, kind == kMeshKind ? mesh.hierarchy.root : mesh.firstFace,
                               traitsOf(batch, instance), detailsOfBatch_[instance.batch]};
    row[kPlacementGrid] = mesh.hierarchy.grid;
  }
  table_.upload();

  bvh_.build(bounds_, 1);
  rootLink_ = 0;
  if (bvh_.nodes.empty()) return meshes_.nodes.upload();
  for (BvhNode& node : bvh_.nodes) {
    if (node.count > 0) node.first = bounded_[bvh_.order[node.first]];
  }
  const TracedHierarchy top = meshes_.setTop(bvh_);
  rootLink_ = static_cast<int>(meshes_.nodes.entries[top.root].w);
  rootGrid_ = top.grid;
}

// Each is chosen as often as it is bright and large. An entry holds the instance, the triangle, and
// the chance of it or one before it.
bool TraceTables::listEmitters(const GpuScene& scene) {
  std::vector<vec4>& list = emitters_.entries;
  if (std::exchange(emittersVersion_, poseVersion_) == poseVersion_) return !list.empty();
  list.clear();
  double total = 0;
  std::vector<float> strengths(scene.instances.size());
  for (const std::uint32_t instance : bounded_) {
    const auto index = static_cast<int>(instance);
    const Batch& batch = scene.batchOf(scene.instances[index]);
    const bool isUnlit = batch.shadingModel == MaterialType::Unlit;
    const float strength = strengths[index] =
        maxComponent(scene.entry(index, isUnlit ? kInstanceColor : kInstanceEmissive));
    if (strength == 0) continue;
    const auto add = [&](int triangle, float area) {
      list.emplace_back(index, triangle, 0, total += strength * area);
    };
    if (batch.is(Shape::Sphere)) {
      const float radius = scene.entry(index, kInstanceGlass).w;
      add(-1, 4 * kPi * radius * radius);
      continue;
    }
    const TracedMesh& traced = meshes_.of(batch);
    const Mesh& mesh = *traced.mesh;
    const mat3 axes(scene.instances[index].worldFromObject);
    for (std::size_t i = 0; i < traced.order.size(); ++i) {
      const auto corner = [&](std::size_t which) {
        return mesh.positions[mesh.indices[std::size_t{3} * traced.order[i] + which]];
      };
      add(traced.firstTriangle + static_cast<int>(i),
          0.5F * glm::length(
                     glm::cross(axes * (corner(1) - corner(0)), axes * (corner(2) - corner(0)))));
    }
  }
  if (!(total > 0)) list.clear();
  if (list.empty()) return false;

  for (vec4& entry : list) entry.w = static_cast<float>(entry.w / total);
  for (std::size_t i = 0; i < strengths.size(); ++i) {
    placementOf(i)[kPlacementEmission].x = static_cast<float>(strengths[i] / total);
  }
  emitters_.upload();
  table_.upload();
  return true;
}

gl::Variant TraceTables::specialize(gl::Variant shader, const GpuScene& scene) {
  return shader
      .set(gl::Switch::Transmits, scene.has(&Batch::transmits) || scene.has(&Batch::showsBackdrop))
      .set(gl::Switch::Textured, std::ranges::any_of(scene.batches, &Batch::needsDetails))
      .set(gl::Switch::PlacedMaps, scene.has(&Batch::placesMaps))
      .set(gl::Switch::Layered, scene.has(&Batch::isLayered))
      .set(gl::Switch::Ground, scene.has(&Batch::isGround))
      .set(gl::Switch::CutOut, std::ranges::any_of(scene.batches, letsLightThrough));
}

gl::Program& TraceTables::bind(gl::Program& program) const {
  return program.set("uInstances", table_.texture())
      .set("uFirstPlacement", firstPlacement_)
      .set("uNodes", meshes_.nodes.texture())
      .set("uRootLink", rootLink_)
      .set("uRootGrid", rootGrid_)
      .set("uTriangles", meshes_.triangles.texture())
      .set("uVertices", meshes_.vertices.texture())
      .set("uEmitters", emitters_.texture())
      .set("uEmitterCount", static_cast<int>(emitters_.entries.size()))
      .set("uColorMaps", colorMaps_)
      .set("uDataMaps", dataMaps_);
}

}  // namespace mirrorball
