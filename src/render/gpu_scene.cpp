#include "render/gpu_scene.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <glm/matrix.hpp>
#include <iterator>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "render/common_roughness.hpp"
#include "render/constants.hpp"
#include "render/hidden_faces.hpp"

namespace mirrorball {
namespace {

/// The nearest point of a grid so coarse that the camera seldom crosses to another.
vec3 originNear(const Camera& camera) {
  const float cell =
      std::exp2(std::ceil(std::log2(64 * glm::distance(camera.position, camera.target))));
  return cell > 0 && std::isfinite(cell) ? cell * glm::round(camera.target / cell) : vec3(0);
}

constexpr std::size_t kMaxInstances = 250'000;

std::size_t countInstances(const Scene& scene) {
  std::size_t count = 0;
  for (const Object& object : scene.objects) {
    if (!object.model) continue;
    for (const ModelPart& part : object.model->parts) count += part.placements.size();
  }
  return count;
}

std::size_t trianglesOf(const Object& object) {
  if (!object.model) return 0;
  std::size_t count = 0;
  for (const ModelPart& part : object.model->parts)
    count += part.mesh->triangleCount() * part.placements.size();
  return count;
}

bool isRound(const Object& object) {
  const vec3 size = glm::abs(object.scale);
  return !object.model && object.shape == Shape::Sphere &&
         maxComponent(size) < 1.0001F * minComponent(size);
}

/// All that a box passes through as it turns about an upright axis.
Bounds sweptRound(const Bounds& box, vec3 onAxis) {
  const vec3 farthest = glm::max(box.max - onAxis, onAxis - box.min);
  const float radius = std::hypot(farthest.x, farthest.z);
  return {{onAxis.x - radius, box.min.y, onAxis.z - radius},
          {onAxis.x + radius, box.max.y, onAxis.z + radius}};
}

float meanScale(const mat4& matrix) {
  return static_cast<float>(std::cbrt(std::abs(glm::determinant(glm::dmat3(matrix)))));
}

}  // namespace

void RoughnessRange::add(const Material& material) {
  least = material.map(Map::Roughness).image ? 0 : std::min(least, material.roughness);
  most = std::max(most, material.roughness);
  if (material.layers.clearcoat == 0) return;
  least = 0;
  most = std::max(most, material.layers.clearcoatRoughness);
}

GpuScene::Options GpuScene::Options::of(const RenderSettings& settings, const Camera& camera,
                                        const MemoryLimits& limits) {
  constexpr std::array kCulls{gl::Cull::Back, gl::Cull::Front, gl::Cull::None};
  return {originNear(camera),
          MaterialSettings::of(settings),
          kCulls[std::to_underlying(settings.cull)],
          settings.instancing,
          limits.mapTexels,
          settings.skyGround ? std::optional(settings.skyCameraHeight) : std::nullopt};
}

bool GpuScene::has(bool Batch::* flag) const { return std::ranges::any_of(batches, flag); }

Result<> GpuScene::update(const Scene& scene, const Options& options, double time) {
  const bool isNew = scene.revision() != revision_ || options != options_;
  if (isNew && countInstances(scene) > kMaxInstances) {
    return failure("the scene's models place more than 250000 meshes in all");
  }
  revision_ = scene.revision();
  options_ = options;
  if (isNew) build(scene);

  const bool hasTimePassed = std::exchange(time_, time) != time;
  if (isNew || hasTimePassed) graph_.animate(time);
  animate(isNew, hasTimePassed);
  if (!isNew && moved.empty()) return {};
  ++poseVersion;
  table_.upload(isNew ? 0 : static_cast<std::size_t>(moved.front().instance) * kInstanceEntries);
  measure();
  return {};
}

void GpuScene::animate(bool isNew, bool hasTimePassed) {
  moved.clear();
  for (int index = 0; index < std::ssize(instances) && (isNew || hasTimePassed); ++index) {
    Instance& instance = instances[index];
    if (!instance.isAnimated) continue;
    const Pose& pose = graph_.poseOf(instance.object);
    const bool reshapes = instance.shaped != nullptr && pose.reshapes(instance.placement);
    if (!reshapes && worldFromMesh(instance) == instance.worldFromObject) continue;
    if (reshapes) {
      pose.deform(*instance.unshaped, instance.placement, *instance.shaped);
      instance.localBounds = instance.shaped->bounds;
      mesh(batchOf(instance), 0).reshape();
      ++shapeVersion;
    }
    if (!isNew) moved.push_back({index, instance.bounds});
    place(index);
  }
}

void GpuScene::build(const Scene& scene) {
  ++buildVersion;
  graph_ = SceneGraph(scene);
  batches.clear();
  details_.clear();
  instances.clear();
  reflectors.clear();
  table_.entries.clear();
  boundsAtRest = {};
  roughness = {};
  weigh(scene);
  materials = options_.materials;
  materials.reflectsByRoughness &= suitsRays;
  commonRoughness = findCommonRoughness(scene, materials);

  std::map<Batch, int> batchIndices;
  for (int index = 0; index < std::ssize(scene.objects); ++index) {
    const Object& object = scene.objects[index];
    if (minComponent(glm::abs(object.scale)) == 0) continue;  // It has no normals to shade by.
    Instance instance{.object = index, .objectTriangles = trianglesOf(object)};
    const auto firstInstance = static_cast<int>(instances.size());
    static const std::vector<ModelPart> kShape(1);
    for (const ModelPart& part : object.model ? object.model->parts : kShape) {
      if (!part.mesh || !part.mesh->indices.empty()) addPart(object, instance, part, batchIndices);
      ++instance.part;
    }
    if (!reflectors.empty() && reflectors.back().instance >= firstInstance) {
      reflectors.back().firstInstance = firstInstance;
      reflectors.back().endInstance = static_cast<int>(instances.size());
    }
  }
  for (const Instance& instance : instances) boundsAtRest.add(instance.bounds);
  ground.reset();
  if (options_.groundCameraHeight && !instances.empty()) addGround(*options_.groundCameraHeight);
  if (options_.cull == gl::Cull::Back) hideTouchingFaces();

  std::set<const void*> used{scene.sphereMap.image.get()};
  for (const Batch& batch : batches) used.insert(batch.model.get());
  meshes_.keepOnly(used);
  images_.keepOnly(used);
  maps_.upload(options_.mapTexels);
}

void GpuScene::addGround(float cameraHeight) {
  Bounds objects;
  for (const Instance& instance : instances) objects.add(instance.range);
  ground = Ground::under(objects, cameraHeight);
  const Object floor{
      .shape = Shape::Plane,
      .material = Material{.type = MaterialType::Phong, .reflectivity = 0, .castsShadow = false},
      .position = ground->center + options_.origin,
      .scale = vec3(2 * ground->radius)};
  std::map<Batch, int> ownBatch;
  addPart(floor, {.object = graph_.add(floor)}, {}, ownBatch);
  batches.back().isGround = true;
}

void GpuScene::weigh(const Scene& scene) {
  std::set<const Mesh*> seen;
  modelTriangles = 0;
  std::size_t everyFrame = 0;  // What moves is indexed again whenever it does.
  for (const Object& object : scene.objects) {
    if (!object.model) continue;
    for (const ModelPart& part : object.model->parts) {
      const Mesh& mesh = *part.mesh;
      if (seen.insert(&mesh).second) modelTriangles += mesh.triangleCount();
      if (!mesh.jointWeights.empty() || !mesh.morphTargets.empty())
        everyFrame += mesh.triangleCount() * part.placements.size();
    }
  }
  if (scene.isAnimated()) everyFrame += scene.objects.size() + countInstances(scene);
  suitsRays = modelTriangles <= 500'000 && everyFrame <= 8'000;
}

Batch GpuScene::batchFor(const Material& material, const Mesh* mesh) {
  float leastAlpha = material.opacity;
  if (mesh != nullptr && !mesh->opacities.empty()) leastAlpha *= std::ranges::min(mesh->opacities);
  if (material.maps.contains(Map::Color) && material.alphaMode != AlphaMode::Opaque) {
    leastAlpha *= maps_.leastAlpha(material.map(Map::Color).image);
  }
  Batch batch = Batch::of(material, leastAlpha);
  batch.details = &*details_.emplace(material).first;
  batch.colorMaps = maps_.want(batch.details->colorMaps);
  batch.dataMaps = maps_.want(batch.details->dataMaps);
  batch.hasCommonRoughness = commonRoughness && uniformRoughness(material) == commonRoughness;
  return batch;
}

void GpuScene::addPart(const Object& object, Instance instance, const ModelPart& part,
                       std::map<Batch, int>& batchIndices) {
  Material material =
      drawnMaterial(object.material.value_or(part.material), instance.object == 0, materials);
  material.doubleSided |= part.material.doubleSided;
  const bool hasUvs = !part.mesh || !part.mesh->uvs.empty();
  std::erase_if(material.maps, [&](const auto& map) { return !hasUvs || !map.second.image; });
  Batch batch = batchFor(material, part.mesh.get());
  batch.model = part.mesh;
  batch.shape = part.mesh ? Shape::Box : object.shape;
  batch.isGlassSlab = batch.transmits && (batch.is(Shape::Plane) ||
                                          (batch.is(Shape::Box) && isSlab(glm::abs(object.scale))));
  batch.isRoundSphere = isRound(object) && !material.doubleSided;

  const Pose& pose = graph_.poseOf(instance.object);
  for (const Placement placement : part.placements) {
    instance.placement = placement;
    instance.isAnimated =
        object.orbit != 0 || pose.moves(placement.node) || pose.reshapes(placement);
    instance.shaped = nullptr;
    batch.model = part.mesh;
    if (part.mesh && pose.deforms(*part.mesh, placement)) {
      const auto shaped = std::make_shared<Mesh>(*part.mesh);
      shaped->morphTargets = {};
      pose.deform(*part.mesh, placement, *shaped);
      instance.shaped = shaped.get();
      instance.unshaped = part.mesh.get();
      batch.model = shaped;
    }
    instance.localBounds = batch.model ? batch.model->bounds : object.localBounds();
    batch.isInsideOut = glm::determinant(glm::dmat3(worldFromMesh(instance))) < 0;
    instance.batch = batchIndices.emplace(batch, static_cast<int>(batches.size())).first->second;
    if (instance.batch == std::ssize(batches)) batches.push_back(batch);
    add(instance, material);
    const Bounds atRest = instances.back().bounds;
    instances.back().range = object.orbit != 0 ? sweptRound(atRest, -options_.origin) : atRest;
  }
}

void GpuScene::add(const Instance& instance, const Material& material) {
  const Batch& batch = batchOf(instance);
  const auto index = static_cast<int>(instances.size());
  instances.push_back(instance);

  table_.entries.resize(instances.size() * kInstanceEntries, vec4(0));
  vec4* row = &table_.entries[static_cast<std::size_t>(index) * kInstanceEntries];
  row[kInstanceColor] = vec4(material.color, 0);
  row[kInstanceEmissive] = vec4(material.emissive, material.reflectivity);
  row[kInstanceFinish] = vec4(material.metallic, material.roughness, material.edgeTint, 0);
  row[kInstanceGlass] = vec4(material.ior, material.layers.transmission, material.dispersion, 0);
  place(index);
  row[kInstanceShape] = vec4(material.uvScale, batch.isRoundSphere ? row[kInstanceGlass].w : 0, 0);

  // A polished surface follows its own ray. Only a coat on it reads the blurred sky.
  if (material.type == MaterialType::Pbr && (!batch.isSharp || material.layers.clearcoat > 0))
    roughness.add(material);
  if (batch.isFrosted) roughness.least = 0;  // A ray may just miss it.
  if (!batch.reflectsScene) return;
  if (reflectors.empty() || instances[reflectors.back().instance].object != instance.object) {
    reflectors.push_back({.instance = index, .material = material});
  }
  reflectors.back().hasSharpPart |= batch.isSharp;
  if (!batch.isSharp) reflectors.back().blurredParts.add(material);
}

mat4 GpuScene::worldFromMesh(const Instance& instance) const {
  glm::dmat4 matrix = graph_.worldFromObject(instance.object) *
                      graph_.poseOf(instance.object).modelFromMesh(instance.placement);
  matrix[3] -= glm::dvec4(options_.origin, 0);
  return matrix;
}

void GpuScene::place(int index) {
  Instance& instance = instances[index];
  instance.worldFromObject = worldFromMesh(instance);
  instance.bounds = instance.localBounds.transformed(instance.worldFromObject);
  const float scale = meanScale(instance.worldFromObject);
  if (batchOf(instance).isRoundSphere) {
    const vec3 center(instance.worldFromObject[3]);
    instance.bounds = {center - scale, center + scale};
  }
  vec4* row = &table_.entries[static_cast<std::size_t>(index) * kInstanceEntries];
  const mat4 rows = glm::transpose(instance.worldFromObject);
  for (int i = 0; i < 3; ++i) row[kInstanceMatrix + i] = rows[i];
  row[kInstanceGlass].w = scale;
}

void GpuScene::hideTouchingFaces() {
  std::vector<mat4> boxes;
  std::vector<std::size_t> entries;
  for (std::size_t i = 0; i < instances.size(); ++i) {
    const Batch& batch = batchOf(instances[i]);
    // Its neighbour must be there, and solid, in every pass.
    const bool isSolid = !batch.reflectsScene && batch.castsShadow && !batch.cutsOut &&
                         !batch.showsBackdrop && !batch.doubleSided;
    if (!batch.is(Shape::Box) || !isSolid || instances[i].isAnimated) continue;
    boxes.push_back(instances[i].worldFromObject);
    entries.push_back(i * kInstanceEntries + kInstanceShape);
  }
  const std::vector<unsigned> hidden = hiddenFaces(boxes);
  for (std::size_t i = 0; i < entries.size(); ++i)
    table_.entries[entries[i]].w = static_cast<float>(hidden[i]);
}

void GpuScene::measure() {
  bounds = objectBounds = {};
  for (const Instance& instance : instances) {
    bounds.add(instance.bounds);
    if (!batchOf(instance).isGround) objectBounds.add(instance.bounds);
  }
  for (Reflector& reflector : reflectors) {
    reflector.bounds = {};
    for (int i = reflector.firstInstance; i < reflector.endInstance; ++i)
      reflector.bounds.add(instances[i].bounds);
    if (batchOf(reflector).isRoundSphere) {
      reflector.sphere = vec4(reflector.bounds.center(), 0.5F * reflector.bounds.size().x);
    }
  }
}

}  // namespace mirrorball
