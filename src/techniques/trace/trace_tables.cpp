#include "techniques/trace/trace_tables.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace mirrorball {
namespace {

// Indices are stored as floats, which count exactly to 2^24; and a table of 4096 rows holds 2^24.
constexpr std::size_t kMostEntries = std::size_t{1} << 24U;
constexpr int kMapSize = 512;
constexpr int kMostLayers = 256;

const std::shared_ptr<const Mesh>* tracedMesh(const Batch& batch) {
  return batch.is(Shape::Sphere) ? nullptr : &batch.mesh(0);
}

void uploadAndFree(gl::Table& table) {
  table.upload();
  table.entries = {};
}

}  // namespace

Result<> TraceTables::update(gl::Device& device, const GpuScene& scene) {
  if (buildVersion_ != scene.buildVersion || !mapsCopied_) {
    if (const Result<> indexed = indexMeshes(scene); !indexed) return indexed;
    describeBatches(device, scene);
    buildVersion_ = scene.buildVersion;
    mapsCopied_ = !device.programs.isWaiting();
  }
  if (std::exchange(poseVersion_, scene.poseVersion) != scene.poseVersion) indexInstances(scene);
  return {};
}

Result<> TraceTables::indexMeshes(const GpuScene& scene) {
  decltype(meshNodes_) wanted;
  std::size_t corners = 0;
  for (const Batch& batch : scene.batches) {
    const auto* mesh = tracedMesh(batch);
    if (mesh != nullptr && wanted.emplace(*mesh, ivec2(0)).second) {
      corners += std::max((*mesh)->indices.size(), 3 * (*mesh)->positions.size());
    }
  }
  if (corners > kMostEntries) {
    return failure("the ray tracer takes at most 5 million triangles and as many vertices");
  }
  const auto isIndexed = [&](const auto& entry) { return meshNodes_.contains(entry.first); };
  if (buildVersion_ != 0 && std::ranges::all_of(wanted, isIndexed)) return {};

  meshNodes_ = std::move(wanted);
  for (auto& entry : meshNodes_) entry.second = addMesh(*entry.first);
  uploadAndFree(nodes_);
  uploadAndFree(triangles_);
  uploadAndFree(vertices_);
  return {};
}

ivec2 TraceTables::addMesh(const Mesh& mesh) {
  std::vector<Bounds> bounds(mesh.triangleCount());
  for (std::size_t i = 0; i < mesh.indices.size(); ++i)
    bounds[i / 3].add(mesh.positions[mesh.indices[i]]);
  Bvh bvh;
  bvh.build(bounds, 4);

  const std::size_t firstNode = nodes_.entries.size() / 2;
  const std::size_t firstTriangle = triangles_.entries.size() / 3;
  const std::size_t firstVertex = vertices_.entries.size() / 3;
  for (const BvhNode& node : bvh.nodes) {
    const bool isLeaf = node.count > 0;
    nodes_.entries.emplace_back(node.bounds.min, isLeaf ? node.count : firstNode + node.skip);
    nodes_.entries.emplace_back(node.bounds.max, isLeaf ? 1 + firstTriangle + node.first : 0);
  }
  for (const std::size_t triangle : bvh.order) {
    for (const std::uint32_t vertex : std::span(&mesh.indices[3 * triangle], 3)) {
      triangles_.entries.emplace_back(mesh.positions[vertex], firstVertex + vertex);
    }
  }
  const std::vector<vec4> tangents =
      mesh.uvs.empty() ? std::vector<vec4>() : computeTangents(mesh, mesh.uvs);
  for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
    const vec2 uv = mesh.uvs.empty() ? vec2(0) : mesh.uvs[i];
    vertices_.entries.emplace_back(mesh.normals[i], uv.x);
    vertices_.entries.emplace_back(mesh.colors.empty() ? vec3(1) : mesh.colors[i], uv.y);
    vertices_.entries.push_back(tangents.empty() ? vec4(1, 0, 0, 1) : tangents[i]);
  }
  return {firstNode, firstNode + bvh.nodes.size()};
}

void TraceTables::describeBatches(gl::Device& device, const GpuScene& scene) {
  std::vector<const GpuImage*> layers;
  const auto layerOf = [&](const Batch& batch, Map map) {
    const auto index = static_cast<int>(std::ranges::find(layers, batch.map(map)) - layers.begin());
    if (batch.map(map) == nullptr || index == kMostLayers) return -1;
    if (index == static_cast<int>(layers.size())) layers.push_back(batch.map(map));
    return index;
  };
  for (const Batch& batch : scene.batches) {
    const auto* mesh = tracedMesh(batch);
    batches_.entries.emplace_back(mesh != nullptr ? meshNodes_[*mesh] : ivec2(0), 0, 0);
    for (const auto& maps : {std::array{Map::Color, Map::Normal, Map::Metallic},
                             std::array{Map::Roughness, Map::Occlusion, Map::Emissive}}) {
      vec4& entry = batches_.entries.emplace_back(0);
      for (int i = 0; i < 3; ++i) entry[i] = static_cast<float>(layerOf(batch, maps[i]));
    }
    // A ray has to meet the far side of glass from within.
    batches_.entries.emplace_back(static_cast<int>(batch.shadingModel),
                                  batch.doubleSided || batch.transmits, batch.scatters,
                                  batch.isSharp);
  }
  uploadAndFree(batches_);

  maps_ = {};
  if (layers.empty()) return;
  maps_.ensure({.target = GL_TEXTURE_2D_ARRAY,
                .format = gl::kRgba16f,
                .size = ivec2(kMapSize),
                .levels = gl::kAllLevels,
                .layers = static_cast<int>(layers.size()),
                .wrapU = GL_REPEAT,
                .wrapV = GL_REPEAT});
  int index = 0;
  for (const GpuImage* layer : layers) {
    device.begin("ray tracer's maps", maps_, index++);
    device.use({"trace/copy_map.glsl"}).set("uMap", layer->texture);
    device.drawFullScreen();
  }
  maps_.generateMipmaps();
}

void TraceTables::indexInstances(const GpuScene& scene) {
  bounds_.clear();
  for (const Instance& instance : scene.instances) bounds_.push_back(instance.bounds);
  bvh_.build(bounds_, 1);
  instanceNodes_.entries.clear();
  for (const BvhNode& node : bvh_.nodes) {
    instanceNodes_.entries.emplace_back(node.bounds.min, node.skip);
    instanceNodes_.entries.emplace_back(node.bounds.max,
                                        node.count > 0 ? 1 + bvh_.order[node.first] : 0);
  }
  instanceNodes_.upload();
}

void TraceTables::bind(gl::Program& program) const {
  program.set("uInstanceNodes", instanceNodes_.texture())
      .set("uInstanceNodeCount", static_cast<int>(bvh_.nodes.size()))
      .set("uMeshNodes", nodes_.texture())
      .set("uTriangles", triangles_.texture())
      .set("uVertices", vertices_.texture())
      .set("uBatches", batches_.texture())
      .set("uMaps", maps_);
}

}  // namespace mirrorball
