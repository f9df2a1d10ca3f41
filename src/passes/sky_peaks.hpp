// Splits a sky into a small, smooth picture and the few spots too bright to be sampled, such as
// the sun. Together they hold all of its energy. Both are in units of the picture's scale.
#pragma once

#include <vector>

#include "scene/graph/sky.hpp"

namespace mirrorball {

struct SkyPeaks {
  std::vector<vec4> directions;
  std::vector<vec4> irradiances;  ///< On a surface that faces the peak.
};

struct SplitSky {
  SkyImage smooth;
  SkyPeaks peaks;
  float smoothMean = 0;  ///< Luminance.
};

SplitSky splitSky(const SkyImage& sky);

}  // namespace mirrorball
