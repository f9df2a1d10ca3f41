#include "render/common_roughness.hpp"

#include <algorithm>
#include <map>
#include <optional>

namespace mirrorball {

std::optional<float> uniformRoughness(const Material& material) {
  const bool isUniform = material.type == MaterialType::Pbr && !material.probe &&
                         material.layers.clearcoat == 0 && !material.map(Map::Roughness).image;
  return isUniform ? std::optional(material.roughness) : std::nullopt;
}

std::optional<float> findCommonRoughness(const Scene& scene, const MaterialSettings& settings) {
  std::map<float, float> areas;
  for (const Object& object : scene.objects) {
    if (object.model && !object.material) continue;
    const Material material = drawnMaterial(object.material.value_or(Material()),
                                            &object == scene.objects.data(), settings);
    const vec3 size = glm::abs(object.scale) * object.localBounds().size();
    if (uniformRoughness(material))
      areas[material.roughness] += size.x * size.y + size.y * size.z + size.z * size.x;
  }
  const auto largest =
      std::ranges::max_element(areas, {}, [](const auto& it) { return it.second; });
  return largest != areas.end() ? std::optional(largest->first) : std::nullopt;
}

}  // namespace mirrorball
