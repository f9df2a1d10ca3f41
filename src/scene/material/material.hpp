// What a surface is made of, in the terms of glTF's metallic-roughness material and its extensions.
#pragma once

#include <cstdint>
#include <map>
#include <utility>

#include "scene/material/texture.hpp"

namespace mirrorball {

/// The first three are shading models. The last two are presets of the first: see presets.hpp.
enum class MaterialType : std::uint8_t { Pbr, Phong, Unlit, Mirror, Glass };

/// What opacity does: cut a hole where it is below the cutoff, nothing, or let light through.
enum class AlphaMode : std::uint8_t { Mask, Opaque, Blend };

using Maps = std::map<Map, Texture>;

/// glTF's material extensions. At these values each of them changes nothing.
struct MaterialLayers {
  float specular = 1;  ///< Scales a dielectric's reflection.
  vec3 specularColor{1};

  float transmission = 0;  ///< Of the light that enters a dielectric, the share that goes through.
  /// In the mesh's own units. At 0 the surface is a thin wall, which does not bend light.
  float thickness = 0;
  vec3 attenuationColor{1};       ///< What white light has become...
  float attenuationDistance = 1;  ///< ...after this many metres inside.

  float clearcoat = 0;
  float clearcoatRoughness = 0;
  float clearcoatNormalScale = 1;

  vec3 sheenColor{0};
  float sheenRoughness = 0;

  float anisotropy = 0;
  float anisotropyRotation = 0;  ///< Degrees, anticlockwise from the tangent.

  float iridescence = 0;
  float iridescenceIor = 1.3F;
  float iridescenceThickness = 400;       ///< Nanometres.
  float iridescenceThicknessLeast = 100;  ///< Where the thickness map is 0.

  bool operator==(const MaterialLayers&) const = default;
};

struct Material {
  MaterialType type = MaterialType::Pbr;
  vec3 color{1};
  vec3 emissive{0};  ///< pbr, phong: radiance.
  float metallic = 0;
  /// pbr; phong, whose highlight it widens; mirror, for which loaders default it to 0.
  float roughness = 0.5F;
  float reflectivity = 0.3F;  ///< phong: the reflection's share of the colour.
  float ior = 1.5F;           ///< pbr, glass
  float dispersion = 0;       ///< The index for blue less that for red.
  bool probe = false;         ///< pbr: reflect the moving scene, not only the sky.
  bool doubleSided = false;
  bool castsShadow = true;
  vec2 uvScale{1};  ///< For all maps, before each one's own sampling.
  Maps maps;
  float edgeTint = 0;  ///< 1 keeps a metal's colour at grazing angles.
  float opacity = 1;
  AlphaMode alphaMode = AlphaMode::Mask;
  float alphaCutoff = 0.5F;
  float normalScale = 1;
  float occlusionStrength = 1;
  MaterialLayers layers;

  /// An empty texture if it has no such map.
  const Texture& map(Map which) const {
    static const Texture kNone;
    const auto found = maps.find(which);
    return found != maps.end() ? found->second : kNone;
  }

  void setMap(Map which, Texture texture) {
    maps.erase(which);
    if (texture.image || !texture.source.empty()) maps.emplace(which, std::move(texture));
  }

  bool operator==(const Material&) const = default;
};

}  // namespace mirrorball
