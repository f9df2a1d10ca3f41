#include "scene/material/presets.hpp"

namespace mirrorball {

Material applyPreset(Material material) {
  const MaterialType type = material.type;
  MaterialLayers& layers = material.layers;
  if (type != MaterialType::Pbr) {
    material.metallic = 0;
    material.maps.erase(Map::Metallic);
  }
  if (type != MaterialType::Pbr && type != MaterialType::Glass) {
    material.ior = Material().ior;
    layers = {};
  }
  if (type == MaterialType::Mirror) material.metallic = material.edgeTint = 1;
  if (type == MaterialType::Glass) {
    layers.transmission = 1;
    if (layers.thickness == 0) layers.thickness = 1;
  }
  if (layers.transmission == 0 || layers.thickness == 0) material.dispersion = 0;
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
         (material.type == MaterialType::Phong || material.roughness < kPolishedRoughness);
}

bool scatters(const Material& material) {
  if (material.type != MaterialType::Pbr) return material.type == MaterialType::Phong;
  const MaterialLayers& layers = material.layers;
  const bool isAllMetal =
      material.metallic == 1 && !material.map(Map::Metallic).image && layers.transmission == 0;
  const bool isAllGlass =
      layers.transmission == 1 && layers.thickness > 0 && !material.map(Map::Transmission).image;
  const bool isCovered = layers.clearcoat > 0 || layers.sheenColor != vec3(0) ||
                         material.alphaMode == AlphaMode::Blend;
  return !isSharpReflector(material) || material.roughness > 0 || isCovered ||
         !(isAllMetal || isAllGlass);
}

bool isLayered(const Material& material) {
  if (material.type != MaterialType::Pbr) return false;
  // Clear solid glass is common enough to have a shorter shader of its own.
  if (material.layers.transmission > 0 && !scatters(material)) {
    return material.layers !=
           MaterialLayers{.transmission = 1, .thickness = material.layers.thickness};
  }
  return material.layers != MaterialLayers() || material.ior != Material().ior;
}

}  // namespace mirrorball
