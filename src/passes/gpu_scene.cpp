#include "passes/gpu_scene.hpp"

#include <algorithm>
#include <cstddef>
#include <glm/matrix.hpp>
#include <map>
#include <memory>
#include <tuple>
#include <utility>
#include <vector>

#include "passes/blocks.hpp"
#include "passes/hidden_faces.hpp"

namespace mirrorball {
namespace {

auto batchKey(const Batch& batch) {
  return std::tuple(batch.model.get(), batch.shape, batch.type, batch.maps, batch.reflects,
                    batch.doubleSided, batch.castsShadow, batch.mirrored, batch.exactSphere,
                    batch.outlineOnly, batch.commonRoughness);
}

bool hasOneRoughness(const Material& material) {
  return material.type == MaterialType::Pbr && !material.map(Map::Roughness).image;
}

bool isRound(const Object& object) {
  const vec3 size = glm::abs(object.scale);
  return !object.model && object.shape == Shape::Sphere &&
         maxComponent(size) < 1.0001F * minComponent(size);
}

}  // namespace

struct GpuScene::BatchIndex {
  std::map<decltype(batchKey({})), int> byKey;
};

void GpuScene::update(const Scene& scene, const RenderSettings& settings, double time) {
  const MaterialSettings materialSettings = MaterialSettings::of(settings);
  rebuilt = scene.revision() != revision_ || materialSettings != materialSettings_;
  moved.clear();
  if (!rebuilt && time == time_) return;
  revision_ = scene.revision();
  materialSettings_ = materialSettings;
  time_ = time;
  if (rebuilt) rebuild(scene);
  place(time);
}

bool GpuScene::has(MaterialType type) const {
  return std::ranges::any_of(batches, [&](const Batch& batch) { return batch.type == type; });
}

void GpuScene::rebuild(const Scene& scene) {
  ++builds;
  batches.clear();
  items.clear();
  reflectors.clear();
  table_.entries.clear();
  hasDispersion = false;
  levels.reset();
  meshes_.dropOrphans();
  images_.dropOrphans();

  findCommonRoughness(scene);
  BatchIndex index;
  int number = 0;
  for (const Object& object : scene.objects) {
    Item item;
    item.object = number++;
    item.orbit = object.orbit;
    item.placed = object.worldFromObject(0);
    if (minComponent(glm::abs(object.scale)) == 0) continue;  // It has no normals to shade by.
    const auto firstItem = static_cast<int>(items.size());
    if (object.model) {
      for (const ModelPart& part : object.model->parts) {
        Material material = object.material.value_or(part.material);
        material.doubleSided |= part.material.doubleSided;
        addItem(object, item, part.mesh, material, index);
        ++item.part;
      }
    } else {
      addItem(object, item, nullptr, object.material.value_or(Material()), index);
    }
    if (!reflectors.empty() && reflectors.back().item >= firstItem) {
      reflectors.back().firstItem = firstItem;
      reflectors.back().endItem = static_cast<int>(items.size());
    }
  }
  if (materialSettings_.cullsBackFaces) hideTouchingFaces();
}

void GpuScene::hideTouchingFaces() {
  std::vector<mat4> boxes;
  std::vector<std::size_t> rows;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Batch& batch = batchOf(items[i]);
    // Its neighbour must be there, and solid, in every pass.
    const bool isSolid =
        !batch.reflects && batch.castsShadow && !batch.cutsOut() && !batch.doubleSided;
    if (!batch.isBox() || !isSolid || items[i].orbit != 0) continue;
    boxes.push_back(items[i].placed);
    rows.push_back(i * kItemEntries + kItemFaces);
  }
  const std::vector<unsigned> hidden = hiddenFaces(boxes);
  for (std::size_t i = 0; i < rows.size(); ++i)
    table_.entries[rows[i]].x = static_cast<float>(hidden[i]);
}

void GpuScene::findCommonRoughness(const Scene& scene) {
  constexpr std::size_t kMostValues = 3;
  std::map<float, float> areas;
  for (const Object& object : scene.objects) {
    if (object.model && !object.material) continue;
    const Material material = drawnMaterial(object.material.value_or(Material()),
                                            &object == scene.objects.data(), materialSettings_);
    const vec3 size = glm::abs(object.scale) * object.localBounds().size();
    if (hasOneRoughness(material))
      areas[material.roughness] += size.x * size.y + size.y * size.z + size.z * size.x;
  }
  commonRoughness.clear();
  while (!areas.empty() && commonRoughness.size() < kMostValues) {
    const auto largest =
        std::ranges::max_element(areas, [](auto a, auto b) { return a.second < b.second; });
    commonRoughness.push_back(largest->first);
    areas.erase(largest);
  }
}

void GpuScene::addItem(const Object& object, Item item, const std::shared_ptr<const Mesh>& mesh,
                       const Material& source, BatchIndex& index) {
  if (mesh && mesh->indices.empty()) return;
  const Material material = drawnMaterial(source, item.object == 0, materialSettings_);
  Batch batch{.model = mesh,
              .shape = mesh ? Shape::Box : object.shape,
              .type = material.type,
              .reflects = reflectsScene(material),
              .doubleSided = material.doubleSided,
              .castsShadow = material.castsShadow,
              .mirrored = object.scale.x * object.scale.y * object.scale.z < 0,
              .exactSphere = isRound(object) && !material.doubleSided};
  for (std::size_t i = 0; i < batch.maps.size(); ++i) {
    const bool usable = material.maps[i].image && !(mesh && mesh->uvs.empty());
    if (usable) batch.maps[i] = &images_[material.maps[i].image];
  }
  // Maps need the mesh's coordinates, and a disc has no back faces to show.
  batch.outlineOnly =
      batch.exactSphere && batch.maps == decltype(batch.maps){} && materialSettings_.cullsBackFaces;
  batch.mirrored &= !batch.outlineOnly;
  if (hasOneRoughness(material)) {
    const auto found = std::ranges::find(commonRoughness, material.roughness);
    if (found != commonRoughness.end())
      batch.commonRoughness = static_cast<int>(found - commonRoughness.begin());
  }
  item.batch = index.byKey.emplace(batchKey(batch), static_cast<int>(batches.size())).first->second;
  if (item.batch == static_cast<int>(batches.size())) batches.push_back(batch);
  item.local = mesh ? mesh->bounds : object.localBounds();
  if (material.type == MaterialType::Pbr) {
    item.levels = levelsFor(material.roughness, batch.map(Map::Roughness) != nullptr);
    levels |= item.levels;
  }

  if (batch.reflects &&
      (reflectors.empty() || items[reflectors.back().item].object != item.object)) {
    Reflector& reflector = reflectors.emplace_back();
    reflector.item = static_cast<int>(items.size());
    reflector.material = material;
  }
  items.push_back(item);

  const bool isGlass = material.type == MaterialType::Glass;
  hasDispersion |= isGlass && material.dispersion > 0;
  table_.entries.resize(items.size() * kItemEntries, vec4(0));
  vec4* row = &table_.entries[(items.size() - 1) * kItemEntries];
  row[kItemColor] = vec4(material.color, item.batch);
  row[kItemEmission] = vec4(material.emissive, material.reflectivity);
  row[kItemFinish] = vec4(isGlass ? vec2(material.ior, material.dispersion)
                                  : vec2(material.metallic, material.roughness),
                          material.uvScale);
}

void GpuScene::place(double time) {
  bounds = {};
  float orbit = 0;
  mat4 turn(1);
  for (std::size_t i = 0; i < items.size(); ++i) {
    Item& item = items[i];
    if (rebuilt || item.orbit != 0) {
      if (std::exchange(orbit, item.orbit) != item.orbit) turn = orbitTurn(orbit, time);
      if (!rebuilt) moved.push_back({static_cast<int>(i), item.bounds});
      item.worldFromObject = turn * item.placed;
      item.bounds = item.local.transformed(item.worldFromObject);
      if (batchOf(item).exactSphere) {
        const vec3 center(item.worldFromObject[3]);
        const float radius = glm::length(vec3(item.placed[0]));
        item.bounds = {center - radius, center + radius};
      }
      const mat4 rows = glm::transpose(item.worldFromObject);
      for (int row = 0; row < 3; ++row) {
        table_.entries[i * kItemEntries + kItemMatrix + row] = rows[row];
      }
    }
    bounds.add(item.bounds);
  }
  if (!rebuilt && moved.empty()) return;
  ++changes;
  table_.upload(rebuilt ? 0 : static_cast<std::size_t>(moved.front().item) * kItemEntries);

  for (Reflector& reflector : reflectors) {
    reflector.bounds = {};
    for (int i = reflector.firstItem; i < reflector.endItem; ++i)
      reflector.bounds.add(items[i].bounds);
    if (batchOf(items[reflector.item]).exactSphere) {
      reflector.sphere = vec4(reflector.bounds.center(), 0.5F * reflector.bounds.size().x);
    }
  }
}

}  // namespace mirrorball
