// The values of MaterialLayers as a table, from which come the scene file's keys and the editor.
#pragma once

#include <array>

#include "scene/material/material.hpp"

namespace mirrorball {

/// A number or a colour.
struct LayerValue {
  const char* key;
  const char* label;
  float MaterialLayers::* number = nullptr;
  float least = 0;
  float most = 1;
  vec3 MaterialLayers::* color = nullptr;
};

inline constexpr auto kLayerValues = std::to_array<LayerValue>({
    {"specular", "Specular", &MaterialLayers::specular},
    {.key = "specularColor", .label = "Specular colour", .color = &MaterialLayers::specularColor},
    {"transmission", "Transmission", &MaterialLayers::transmission},
    {"thickness", "Thickness", &MaterialLayers::thickness, 0, 1e12F},
    {.key = "attenuationColor",
     .label = "Inner colour",
     .color = &MaterialLayers::attenuationColor},
    {"attenuationDistance", "At depth", &MaterialLayers::attenuationDistance, 1e-6F, 1e12F},
    {"clearcoat", "Clear coat", &MaterialLayers::clearcoat},
    {"clearcoatRoughness", "Coat roughness", &MaterialLayers::clearcoatRoughness},
    {"clearcoatNormalScale", "Coat bumps", &MaterialLayers::clearcoatNormalScale, -10, 10},
    {.key = "sheenColor", .label = "Sheen", .color = &MaterialLayers::sheenColor},
    {"sheenRoughness", "Sheen roughness", &MaterialLayers::sheenRoughness},
    {"anisotropy", "Anisotropy", &MaterialLayers::anisotropy},
    {"anisotropyRotation", "Grain angle", &MaterialLayers::anisotropyRotation, -360, 360},
    {"iridescence", "Iridescence", &MaterialLayers::iridescence},
    {"iridescenceIor", "Film index", &MaterialLayers::iridescenceIor, 1, 3},
    {"iridescenceThickness", "Film (nm)", &MaterialLayers::iridescenceThickness, 0, 2000},
    {"iridescenceThicknessLeast", "Least film (nm)", &MaterialLayers::iridescenceThicknessLeast, 0,
     2000},
});

}  // namespace mirrorball
