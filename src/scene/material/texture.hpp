// A picture that varies one of a material's values, and how it is laid on a mesh.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "core/image.hpp"

namespace mirrorball {

/// Each map multiplies the material's value of the same name, and is read from the channel that
/// glTF gives it, so that several can share one picture. Normal maps have +Y up the picture.
enum class Map : std::uint8_t {
  Color,  ///< Its alpha multiplies the opacity.
  Normal,
  Metallic,   ///< Blue.
  Roughness,  ///< Green.
  Occlusion,  ///< Red.
  Emissive,
  Specular,  ///< Alpha.
  SpecularColor,
  Transmission,        ///< Red.
  Thickness,           ///< Green.
  Clearcoat,           ///< Red.
  ClearcoatRoughness,  ///< Green.
  ClearcoatNormal,
  SheenColor,
  SheenRoughness,        ///< Alpha.
  Anisotropy,            ///< A direction in red and green, and a strength in blue.
  Iridescence,           ///< Red.
  IridescenceThickness,  ///< Green, from the least thickness to the most.
};
inline constexpr int kMapCount = 18;

/// Colours are stored as sRGB, and all other maps as plain numbers.
constexpr bool holdsColor(Map map) {
  return map == Map::Color || map == Map::Emissive || map == Map::SpecularColor ||
         map == Map::SheenColor;
}

enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };

/// glTF's sampler and texture transform. The transform scales, turns and then shifts coordinates
/// whose origin is the picture's top left corner.
struct Sampling {
  vec2 offset{0};
  vec2 scale{1};
  float rotation = 0;  ///< In radians, as KHR_texture_transform gives it.
  int uvSet = 0;       ///< 1 for the mesh's second uvs.
  Wrap wrapU = Wrap::Repeat;
  Wrap wrapV = Wrap::Repeat;
  bool isPixelated = false;  ///< Magnified texels stay squares.

  bool operator==(const Sampling&) const = default;
};

struct Texture {
  std::string source;  ///< As the file that uses it names it.
  std::shared_ptr<const Image> image;
  Sampling sampling;

  bool operator==(const Texture&) const = default;
};

}  // namespace mirrorball
