// The materials' maps on the GPU, as the layers of array textures: see
// shaders/render/map_layout.glsl.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "gl/texture.hpp"

namespace mirrorball {

struct MapLayer {
  std::shared_ptr<const Image> image;
  bool isPixelated = false;

  auto operator<=>(const MapLayer&) const = default;
};

struct MapLayers {
  bool holdsColors = false;
  bool isForRays = false;  ///< A ray has no neighbours by which to filter anisotropically.
  std::vector<MapLayer> list;

  /// Its index. It is added if it is new.
  int add(const MapLayer& layer);
  auto operator<=>(const MapLayers&) const = default;
};

/// Call `want` for each array that a scene needs, and then `upload`.
class MapArrays {
 public:
  /// Null if there are no layers.
  const gl::Texture* want(const MapLayers& layers);
  /// Drops the arrays that were not wanted since the last call. An array is as large as its largest
  /// map, unless all of them would then have more than `mostTexels`: then the largest are halved.
  void upload(int mostTexels);
  /// From 0 to 1. The answer is kept for as long as the image is in use.
  float leastAlpha(const std::shared_ptr<const Image>& image);

 private:
  struct Array {
    gl::Texture texture;
    ivec2 size{0};
    bool isWanted = false;
  };

  std::map<MapLayers, Array> arrays_;
  std::map<std::weak_ptr<const Image>, float, std::owner_less<>> leastAlphas_;
};

}  // namespace mirrorball
