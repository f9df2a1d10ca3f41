// Finds the few sources in a sky that are too small and bright to be sampled, such as the sun. They
// and a small, smooth picture of the rest hold all of its energy, in units of the picture's scale.
#pragma once

#include "render/lighting.hpp"
#include "scene/graph/sky.hpp"

namespace mirrorball {

struct ExtractedLights {
  DistantLights lights;
  SkyImage smooth;
  float smoothMean = 0;  ///< Its luminance.
};

ExtractedLights extractDistantLights(const SkyImage& sky);

}  // namespace mirrorball
