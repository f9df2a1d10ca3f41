#include "render/material_details.hpp"

#include <algorithm>
#include <cmath>
#include <compare>
#include <span>
#include <tuple>

#include "scene/material/presets.hpp"

namespace mirrorball {
namespace {

static_assert(kDetailEntries == kDetailMaps + 2 * kMapCount);

int samplingBits(const Sampling& sampling) {
  const auto ofWrap = [](Wrap wrap) {
    return wrap == Wrap::Clamp ? kMapClamps : wrap == Wrap::Mirror ? kMapMirrors : 0;
  };
  return ofWrap(sampling.wrapU) + 2 * ofWrap(sampling.wrapV) +
         (sampling.isPixelated ? kMapIsPixelated : 0) + sampling.uvSet * kMapUsesSecondUvs;
}

vec2 onCircle(float radians) { return {std::cos(radians), std::sin(radians)}; }

}  // namespace

MaterialDetails::MaterialDetails(const Material& material) {
  const float cutoff = material.alphaMode == AlphaMode::Mask    ? material.alphaCutoff
                       : material.alphaMode == AlphaMode::Blend ? -1
                                                                : 0;
  entries[kDetailAlpha] = {material.opacity, cutoff, material.normalScale,
                           material.occlusionStrength};

  // Glass that has no layers is solid.
  const MaterialLayers layers =
      isLayered(material) ? material.layers : MaterialLayers{.thickness = 1};
  entries[kDetailSpecular] = {layers.specularColor, layers.specular};
  entries[kDetailVolume] = {
      -glm::log(glm::clamp(layers.attenuationColor, 1e-6F, 1.F)) / layers.attenuationDistance,
      layers.thickness};
  entries[kDetailSheen] = {layers.sheenColor, layers.sheenRoughness};
  entries[kDetailCoat] = {layers.clearcoat, layers.clearcoatRoughness, layers.clearcoatNormalScale,
                          0};
  entries[kDetailAnisotropy] = {onCircle(glm::radians(layers.anisotropyRotation)),
                                layers.anisotropy, 0};
  entries[kDetailIridescence] = {layers.iridescence, layers.iridescenceIor,
                                 layers.iridescenceThicknessLeast, layers.iridescenceThickness};

  for (int map = 0; map < kMapCount; ++map) entries[entryOf(static_cast<Map>(map))].w = -1;
  for (const auto& [map, texture] : material.maps) {
    const Sampling& sampling = texture.sampling;
    const int layer =
        (holdsColor(map) ? colorMaps : dataMaps).add({texture.image, sampling.isPixelated});
    const vec2 turn = onCircle(sampling.rotation);
    entries[entryOf(map)] = {turn * sampling.scale, sampling.offset.x, layer};
    entries[entryOf(map) + 1] = {vec2(-turn.y, turn.x) * sampling.scale, sampling.offset.y,
                                 samplingBits(sampling)};
  }
}

bool MaterialDetails::operator<(const MaterialDetails& other) const {
  const auto order = std::tie(colorMaps, dataMaps) <=> std::tie(other.colorMaps, other.dataMaps);
  const auto numbers = [](const MaterialDetails& it) {
    return std::span(&it.entries[0].x, 4 * it.entries.size());
  };
  return order != 0 ? order < 0
                    : std::ranges::lexicographical_compare(numbers(*this), numbers(other));
}

}  // namespace mirrorball
