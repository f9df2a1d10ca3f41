#include "render/drawn_material.hpp"

#include <array>
#include <utility>

namespace mirrorball {
namespace {

void applyOverrides(Material& material, const MaterialSettings& settings) {
  if (settings.type != MaterialOverride::Scene) {
    constexpr std::array kTypes{MaterialType::Mirror, MaterialType::Glass, MaterialType::Pbr,
                                MaterialType::Phong};
    const MaterialType type = kTypes[std::to_underlying(settings.type) - 1];
    if (type != material.type) material.roughness = type >= MaterialType::Mirror ? 0 : 0.3F;
    material.type = type;
  }
  if (!settings.adjust) return;
  material.roughness = settings.roughness;
  material.metallic = settings.metallic;
  material.reflectivity = settings.reflectivity;
  if (material.type != MaterialType::Glass && material.layers.transmission == 0) return;
  material.ior = settings.ior;
  material.dispersion = settings.dispersion;
}

/// A polished surface becomes a reflector. A rougher one is left to the glossy reflections.
void reflectByRoughness(Material& material) {
  if (material.type != MaterialType::Pbr || material.alphaMode == AlphaMode::Blend) return;
  material.probe = material.roughness < kPolishedRoughness;
}

}  // namespace

MaterialSettings MaterialSettings::of(const RenderSettings& settings) {
  return {settings.materialType,
          settings.materialAdjust,
          settings.materialRoughness,
          settings.materialMetallic,
          settings.materialReflectivity,
          settings.materialIor,
          settings.materialDispersion,
          settings.indirect == Indirect::Scene &&
              (settings.reflectionMode == ReflectionMode::Parallax ||
               settings.reflectionMode == ReflectionMode::Raytraced),
          showsData(settings.view) || settings.view == DebugView::Distribution};
}

Material drawnMaterial(Material material, bool isFirstObject, const MaterialSettings& settings) {
  if (isFirstObject) applyOverrides(material, settings);
  material = applyPreset(std::move(material));
  if (settings.reflectsByRoughness) reflectByRoughness(material);
  // So little roughness does not show, and without any the shader is much shorter.
  const float faintest = material.layers.transmission > 0 ? kPolishedRoughness : 0.02F;
  if (material.probe && material.roughness < faintest) material.roughness = 0;
  if (settings.allPbr) {
    material.type = MaterialType::Pbr;
    material.layers.transmission = 0;
    if (material.alphaMode == AlphaMode::Blend) material.alphaMode = AlphaMode::Mask;
    material.probe = false;
  }
  return material;
}

}  // namespace mirrorball
