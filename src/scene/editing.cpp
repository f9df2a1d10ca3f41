#include "scene/editing.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

namespace mirrorball {
namespace {

constexpr int kFarthestStep = 12;

bool isClear(MaterialType type) {
  return type == MaterialType::Mirror || type == MaterialType::Glass;
}

bool overlap(const Bounds& a, const Bounds& b) {
  return minComponent(glm::min(a.max, b.max) - glm::max(a.min, b.min)) >= 0;
}

}  // namespace

void setMaterialType(Object& object, std::optional<MaterialType> type) {
  if (!type) {
    object.material.reset();
    object.formerMaterial.reset();
    return;
  }
  const auto isOpen = [](const ModelPart& part) { return part.material.doubleSided; };
  const Material present = object.material.value_or(
      Material{.doubleSided = object.model && std::ranges::any_of(object.model->parts, isOpen)});
  Material material = present;
  if (isClear(*type) && !isClear(present.type)) {
    material = {.roughness = 0};
    object.formerMaterial = std::make_shared<const Material>(present);
  } else if (!isClear(*type) && object.formerMaterial) {
    material = *object.formerMaterial;
    object.formerMaterial.reset();
  } else if (!isClear(*type) && isClear(present.type) && present.roughness == 0) {
    material.roughness = Material().roughness;
  }
  material.type = *type;
  material.doubleSided = present.doubleSided;
  material.castsShadow = present.castsShadow;
  object.material = material;
}

void moveClear(Object& object, const Scene& scene, vec3 sideways, double time) {
  const auto boundsOf = [&](const Object& it) {
    return it.localBounds().transformed(it.worldFromObject(time));
  };
  const Bounds wanted = boundsOf(object);
  std::vector<Bounds> others;
  for (const Object& other : scene.objects) {
    // What is far larger in every direction is a room, and being inside that is the idea.
    const Bounds bounds = boundsOf(other);
    const bool isRoom =
        other.model && minComponent(bounds.size()) > 4 * maxComponent(wanted.size());
    if (!isRoom) others.push_back(bounds);
  }

  const float stride = 1.1F * maxComponent(wanted.size());
  for (int steps = 0; steps <= kFarthestStep; ++steps) {
    for (int up = 0; up <= steps; ++up) {
      for (const int across : {steps - up, up - steps}) {
        const vec3 offset = stride * (static_cast<float>(across) * sideways + vec3(0, up, 0));
        const Bounds moved{wanted.min + offset, wanted.max + offset};
        if (std::ranges::any_of(others, [&](const Bounds& it) { return overlap(it, moved); }))
          continue;
        object.position += offset * mat3(orbitTransform(object.orbit, time).parentFromNode());
        return;
      }
    }
  }
}

}  // namespace mirrorball
