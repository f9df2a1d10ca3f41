// The maps of image-based lighting, on their way from the GPU to whatever encodes them.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/image.hpp"
#include "io/loading/load.hpp"

namespace mirrorball {

/// Of a face of the prefiltered map's largest level.
inline constexpr int kSmallestBake = 8;
inline constexpr int kLargestBake = 2048;

/// In GL's order, each first row first, as glTexImage2D takes them.
using CubeImages = std::array<FloatImage, 6>;

struct BakedLighting {
  std::string skyName;
  CubeImages irradiance;                ///< Irradiance / pi.
  std::vector<CubeImages> prefiltered;  ///< Its mip levels, from roughness 0 to 1.
  /// Upright. n.v grows to the right and roughness upward; red scales F0 and green is added.
  FloatImage brdf;
};

/// The maps travel as an export's `extras`, one square image in each, so that the page needs none
/// of the code that encodes them. They are named "irradiance", "prefiltered" and "brdf", and come
/// in the order of their levels and faces.
inline NamedFile bakedImage(const char* map, const FloatImage& image) {
  return {map,
          {reinterpret_cast<const char*>(image.texels.data()), image.texels.size() * sizeof(vec4)}};
}

BakedLighting bakedLightingIn(const Loaded& input);

/// The same roughnesses in a prefiltered map whose faces start at `size`, which is no larger. A
/// small one has fewer levels.
std::vector<CubeImages> reducedPrefiltered(const std::vector<CubeImages>& levels, int size);

}  // namespace mirrorball
