#include "render/batch.hpp"

#include <algorithm>

#include "render/constants.hpp"
#include "scene/material/presets.hpp"

namespace mirrorball {
namespace {

/// Whether glossyStrength in shaders/glossy/strength.glsl is above 0 anywhere on it.
bool mayBeGlossy(const Material& material) {
  const float limit =
      0.01F * glm::mix(float{kGlossyPaintPercent}, float{kGlossyMetalPercent}, material.metallic);
  return material.type == MaterialType::Pbr && !material.probe &&
         (material.roughness < limit || material.maps.contains(Map::Roughness));
}

}  // namespace

Batch Batch::of(const Material& material, float leastAlpha) {
  const MaterialLayers& layers = material.layers;
  const bool isGlass = layers.transmission > 0;
  const bool isScattering = mirrorball::scatters(material);
  const bool isBlended = material.alphaMode == AlphaMode::Blend && leastAlpha < 1;
  const auto isPlaced = [](const auto& map) { return map.second.sampling != Sampling(); };
  Batch batch{.shadingModel = material.type,
              .placesMaps = std::ranges::any_of(material.maps, isPlaced),
              .isLayered = mirrorball::isLayered(material),
              .cutsOut = isBlended || (material.alphaMode == AlphaMode::Mask &&
                                       leastAlpha < material.alphaCutoff),
              .blends = isBlended,
              .reflectsScene = mirrorball::reflectsScene(material),
              .isSharp = isSharpReflector(material),
              .scatters = isScattering,
              .transmits = isGlass && !isScattering,
              .showsBackdrop = isGlass && isScattering,
              .isThinGlass = isGlass && layers.thickness == 0,
              .isGlossy = !isGlass && !isBlended && mayBeGlossy(material),
              .isFrosted =
                  layers.transmission == 1 && layers.thickness > 0 && !isBlended && !material.probe,
              .disperses = material.dispersion > 0,
              .doubleSided = material.doubleSided,
              .castsShadow = material.castsShadow};
  if (layers.anisotropy > 0) batch.tangentUvSet = 0;
  for (const Map map : {Map::Anisotropy, Map::ClearcoatNormal, Map::Normal}) {
    if (material.maps.contains(map)) batch.tangentUvSet = material.map(map).sampling.uvSet;
  }
  return batch;
}

}  // namespace mirrorball
