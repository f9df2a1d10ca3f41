// The radiance that arrives from infinitely far away.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/image.hpp"

namespace mirrorball {

struct SkyImage {
  /// One panorama, or six square faces of one size, format and scale. Faces are already turned so
  /// that directionFromCubePoint gives each texel's world direction.
  std::vector<Image> images;

  bool isPanorama() const { return images.size() == 1; }
};

struct Sky {
  /// A built-in sky's name, or a path as the scene file gives it.
  std::string source = "atmosphere";
  /// Null for the atmosphere, which the GPU generates.
  std::shared_ptr<const SkyImage> image;

  bool operator==(const Sky&) const = default;
};

}  // namespace mirrorball
