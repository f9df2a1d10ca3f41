#include "render/gpu_scene.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <glm/matrix.hpp>
#include <iterator>
#include <map>
#include <memory>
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

Batch batchFor(const Object& object, const std::shared_ptr<const Mesh>& mesh,
               const Material& material) {
  const vec3 size = glm::abs(object.scale);
  const bool isSphere = !mesh && object.shape == Shape::Sphere;
  return {.model = mesh,
          .shape = mesh ? Shape::Box : object.shape,
          .isRoundSphere = isSphere && maxComponent(size) < 1.0001F * minComponent(size) &&
                           !material.doubleSided,
          .isInsideOut = object.scale.x * object.scale.y * object.scale.z < 0,
          .shadingModel = material.type,
          .reflectsScene = reflectsScene(material),
          .isSharp = isSharpReflector(material),
          .scatters = scatters(material),
          .transmits = material.layers.transmission > 0,
          .disperses = material.dispersion > 0,
          .doubleSided = material.doubleSided,
          .castsShadow = material.castsShadow};
}

std::set<const void*> meshesAndImagesOf(const Scene& scene) {
  std::set<const void*> used{scene.sphereMap.image.get()};
  const auto addMaps = [&](const Material& material) {
    for (const auto& [use, map] : material.maps) used.insert(map.image.get());
  };
  for (const Object& object : scene.objects) {
    if (object.material) addMaps(*object.material);
    if (!object.model) continue;
    for (const ModelPart& part : object.model->parts) {
      used.insert(part.mesh.get());
      addMaps(part.material);
    }
  }
  return used;
}

}  // namespace

void RoughnessRange::add(const Material& material) {
  least = material.map(Map::Roughness).image ? 0 : std::min(least, material.roughness);
  most = std::max(most, material.roughness);
}

GpuScene::Options GpuScene::Options::of(const RenderSettings& settings, const Camera& camera) {
  constexpr std::array kCulls{gl::Cull::Back, gl::Cull::Front, gl::Cull::None};
  return {originNear(camera), MaterialSettings::of(settings),
          kCulls[std::to_underlying(settings.cull)], settings.instancing};
}

bool GpuScene::has(bool Batch::* flag) const { return std::ranges::any_of(batches, flag); }

void GpuScene::update(const Scene& scene, const Options& options, double time) {
  const bool isNew = scene.revision() != revision_ || options != options_;
  revision_ = scene.revision();
  options_ = options;
  if (isNew) build(scene);

  graph_.animate(time);
  moved.clear();
  for (int index = 0; index < std::ssize(instances); ++index) {
    if (!graph_.nodes()[instances[index].node].hasMoved) continue;
    if (!isNew) moved.push_back({index, instances[index].bounds});
    place(index);
  }
  if (!isNew && moved.empty()) return;
  ++poseVersion;
  table_.upload(isNew ? 0 : static_cast<std::size_t>(moved.front().instance) * kInstanceEntries);
  measure();
}

void GpuScene::build(const Scene& scene) {
  ++buildVersion;
  graph_ = SceneGraph(scene);
  batches.clear();
  instances.clear();
  reflectors.clear();
  table_.entries.clear();
  boundsAtRest = {};
  roughness = {};
  commonRoughness = findCommonRoughness(scene, options_.materials);
  const std::set<const void*> used = meshesAndImagesOf(scene);
  meshes_.keepOnly(used);
  images_.keepOnly(used);

  std::map<Batch, int> batchIndices;
  for (int index = 0; index < std::ssize(scene.objects); ++index) {
    const Object& object = scene.objects[index];
    if (minComponent(glm::abs(object.scale)) == 0) continue;  // It has no normals to shade by.
    Instance instance{.object = index, .node = graph_.nodeOfObject(index)};
    const auto firstInstance = static_cast<int>(instances.size());
    if (object.model) {
      for (const ModelPart& part : object.model->parts) {
        Material material = object.material.value_or(part.material);
        material.doubleSided |= part.material.doubleSided;
        if (!part.mesh->indices.empty()) add(object, instance, part.mesh, material, batchIndices);
        ++instance.part;
      }
    } else {
      add(object, instance, nullptr, object.material.value_or(Material()), batchIndices);
    }
    if (!reflectors.empty() && reflectors.back().instance >= firstInstance) {
      reflectors.back().firstInstance = firstInstance;
      reflectors.back().endInstance = static_cast<int>(instances.size());
    }
  }
  if (options_.cull == gl::Cull::Back) hideTouchingFaces();
}

void GpuScene::add(const Object& object, Instance instance, const std::shared_ptr<const Mesh>& mesh,
                   const Material& authored, std::map<Batch, int>& batchIndices) {
  const Material material = drawnMaterial(authored, instance.object == 0, options_.materials);
  Batch batch = batchFor(object, mesh, material);
  batch.hasCommonRoughness = commonRoughness && uniformRoughness(material) == commonRoughness;
  for (std::size_t i = 0; i < batch.maps.size(); ++i) {
    const bool isUsable = material.map(static_cast<Map>(i)).image && !(mesh && mesh->uvs.empty());
    if (isUsable) batch.maps[i] = &images_[material.map(static_cast<Map>(i)).image];
  }
  instance.batch = batchIndices.emplace(batch, static_cast<int>(batches.size())).first->second;
  if (instance.batch == std::ssize(batches)) batches.push_back(batch);
  instance.isAnimated = graph_.nodes()[instance.node].isAnimated;
  instance.localBounds = mesh ? mesh->bounds : object.localBounds();
  const auto index = static_cast<int>(instances.size());
  instances.push_back(instance);

  table_.entries.resize(instances.size() * kInstanceEntries, vec4(0));
  vec4* row = &table_.entries[static_cast<std::size_t>(index) * kInstanceEntries];
  row[kInstanceColor] = vec4(material.color, instance.batch);
  row[kInstanceEmissive] = vec4(material.emissive, material.reflectivity);
  row[kInstanceFinish] = vec4(material.metallic, material.roughness, material.edgeTint, 0);
  row[kInstanceGlass] = vec4(material.ior, material.layers.transmission, material.dispersion, 0);
  row[kInstanceShape] =
      vec4(material.uvScale, batch.isRoundSphere ? std::abs(object.scale.x) : 0, 0);
  place(index);
  boundsAtRest.add(instances.back().bounds);

  if (material.type == MaterialType::Pbr) roughness.add(material);
  if (!batch.reflectsScene) return;
  if (reflectors.empty() || instances[reflectors.back().instance].object != instance.object) {
    reflectors.push_back({.instance = index, .material = material});
  }
  reflectors.back().hasSharpPart |= batch.isSharp;
  if (!batch.isSharp) reflectors.back().blurredParts.add(material);
}

void GpuScene::place(int index) {
  Instance& instance = instances[index];
  glm::dmat4 matrix = graph_.nodes()[instance.node].worldFromNode;
  matrix[3] -= glm::dvec4(options_.origin, 0);
  instance.worldFromObject = matrix;
  instance.bounds = instance.localBounds.transformed(instance.worldFromObject);
  if (batchOf(instance).isRoundSphere) {
    const vec3 center(instance.worldFromObject[3]);
    const float radius = glm::length(vec3(instance.worldFromObject[0]));
    instance.bounds = {center - radius, center + radius};
  }
  const mat4 rows = glm::transpose(instance.worldFromObject);
  for (int row = 0; row < 3; ++row)
    table_.entries[index * kInstanceEntries + kInstanceMatrix + row] = rows[row];
}

void GpuScene::hideTouchingFaces() {
  std::vector<mat4> boxes;
  std::vector<std::size_t> entries;
  for (std::size_t i = 0; i < instances.size(); ++i) {
    const Batch& batch = batchOf(instances[i]);
    // Its neighbour must be there, and solid, in every pass.
    const bool isSolid =
        !batch.reflectsScene && batch.castsShadow && !batch.cutsOut() && !batch.doubleSided;
    if (!batch.is(Shape::Box) || !isSolid || instances[i].isAnimated) continue;
    boxes.push_back(instances[i].worldFromObject);
    entries.push_back(i * kInstanceEntries + kInstanceShape);
  }
  const std::vector<unsigned> hidden = hiddenFaces(boxes);
  for (std::size_t i = 0; i < entries.size(); ++i)
    table_.entries[entries[i]].w = static_cast<float>(hidden[i]);
}

void GpuScene::measure() {
  bounds = {};
  for (const Instance& instance : instances) bounds.add(instance.bounds);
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
