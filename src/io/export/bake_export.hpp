// The maps of image-based lighting as files for a student's own renderer, with a manifest that
// says how to sample them.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/image.hpp"
#include "io/files/files.hpp"

namespace mirrorball {

/// In GL's order, each first row first, as glTexImage2D takes them.
using CubeImages = std::array<FloatImage, 6>;

struct PrefilteredLevel {
  float roughness = 0;
  CubeImages faces;
};

struct BakedLighting {
  std::string skyName;
  CubeImages irradiance;  ///< Irradiance / pi.
  std::vector<PrefilteredLevel> prefiltered;
  /// Upright. n.v grows to the right and roughness upward; red scales F0 and green is added.
  FloatImage brdf;
};

/// Also projects the irradiance onto nine spherical harmonics.
std::vector<NamedFile> exportBakedLighting(const BakedLighting& lighting);

}  // namespace mirrorball
