#include "passes/drawn_material.hpp"

#include <array>
#include <utility>

namespace mirrorball {
namespace {

void applyOverrides(Material& material, const MaterialSettings& settings) {
  if (settings.type != MaterialOverride::Scene) {
    constexpr std::array kTypes{MaterialType::Mirror, MaterialType::Glass, MaterialType::Pbr,
                                MaterialType::Phong};
    const MaterialType type = kTypes[std::to_underlying(settings.type) - 1];
    if (type != material.type) material.roughness = type == MaterialType::Mirror ? 0 : 0.3F;
    material.type = type;
  }
  if (!settings.adjust) return;
  material.roughness = settings.roughness;
  material.metallic = settings.metallic;
  material.reflectivity = settings.reflectivity;
  material.ior = settings.ior;
  material.dispersion = settings.dispersion;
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
          showsData(settings.view) || settings.view == DebugView::Distribution,
          settings.cull == FaceCull::Back};
}

Material drawnMaterial(Material material, bool isFirstObject, const MaterialSettings& settings) {
  if (isFirstObject) applyOverrides(material, settings);
  // A rough mirror is a metal that reflects the scene through a filtered probe.
  if (material.type == MaterialType::Mirror && (material.roughness > 0 || settings.allPbr)) {
    material.type = MaterialType::Pbr;
    material.metallic = 1;
    material.probe = true;
  }
  if (settings.allPbr) {
    if (material.type == MaterialType::Glass) material.roughness = 0;
    material.type = MaterialType::Pbr;
    material.probe = false;
  }
  return material;
}

bool reflectsScene(const Material& material) {
  switch (material.type) {
    case MaterialType::Pbr: return material.probe;
    case MaterialType::Phong: return material.reflectivity > 0;
    case MaterialType::Unlit: return false;
    default: return true;
  }
}

}  // namespace mirrorball
