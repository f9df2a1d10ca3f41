#include "scene/material/presets.hpp"

namespace mirrorball {

Material applyPreset(Material material) {
  const MaterialType type = material.type;
  if (type != MaterialType::Glass) {
    material.ior = Material().ior;
    material.dispersion = 0;
  }
  if (type != MaterialType::Pbr) {
    material.metallic = 0;
    material.setMap(Map::Metallic, {});
  }
  if (type == MaterialType::Mirror) material.metallic = material.edgeTint = 1;
  if (type == MaterialType::Glass) {
    material.layers.transmission = 1;
    material.roughness = 0;
  }
  if (type == MaterialType::Mirror || type == MaterialType::Glass) {
    material.type = MaterialType::Pbr;
    material.probe = true;
    material.emissive = vec3(0);
  }
  return material;
}

bool reflectsScene(const Material& material) {
  if (material.type == MaterialType::Phong) return material.reflectivity > 0;
  return material.type == MaterialType::Pbr && material.probe;
}

bool isSharpReflector(const Material& material) {
  return reflectsScene(material) &&
         (material.type == MaterialType::Phong || material.roughness == 0);
}

bool scatters(const Material& material) {
  if (material.type != MaterialType::Pbr) return material.type == MaterialType::Phong;
  const bool isAllMetal = material.metallic == 1 && !material.map(Map::Metallic).image;
  return !isSharpReflector(material) || !(isAllMetal || material.layers.transmission == 1);
}

}  // namespace mirrorball
