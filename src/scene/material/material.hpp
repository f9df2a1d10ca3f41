// What a surface is made of, in the terms of glTF's metallic-roughness material.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "core/image.hpp"

namespace mirrorball {

/// The first three are shading models. The last two are presets of the first: see presets.hpp.
enum class MaterialType : std::uint8_t { Pbr, Phong, Unlit, Mirror, Glass };

/// Each map multiplies the material's value of the same name. The colour map's alpha cuts holes.
/// Occlusion, roughness and metallic are read from red, green and blue, so they can be grey
/// pictures or share one. Normal maps have +Y up the picture.
enum class Map : std::uint8_t { Color, Normal, Metallic, Roughness, Occlusion, Emissive };
inline constexpr int kMapCount = 6;

struct Texture {
  std::string source;  ///< As the file that uses it names it.
  std::shared_ptr<const Image> image;

  bool operator==(const Texture&) const = default;
};

struct Material {
  MaterialType type = MaterialType::Pbr;
  vec3 color{1};
  vec3 emissive{0};  ///< pbr, phong: radiance.
  float metallic = 0;
  /// pbr; phong, whose highlight it widens; mirror, for which loaders default it to 0.
  float roughness = 0.5F;
  float reflectivity = 0.3F;  ///< phong: the reflection's share of the colour.
  float ior = 1.5F;           ///< glass
  float dispersion = 0;       ///< glass: the index for blue less that for red.
  bool probe = false;         ///< pbr: reflect the moving scene, not only the sky.
  bool doubleSided = false;
  bool castsShadow = true;
  vec2 uvScale{1};
  std::array<Texture, kMapCount> maps;
  float transmission =
      0;               ///< Of the light that enters a dielectric, the share that passes through.
  float edgeTint = 0;  ///< 1 keeps a metal's colour at grazing angles.

  Texture& map(Map which) { return maps[std::to_underlying(which)]; }
  const Texture& map(Map which) const { return maps[std::to_underlying(which)]; }

  bool operator==(const Material&) const = default;
};

}  // namespace mirrorball
