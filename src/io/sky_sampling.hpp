// Reading a sky on the CPU, with bilinear filtering.
#pragma once

#include "scene/sky.hpp"

namespace mirrorball {

/// Clamps at the edges.
vec3 samplePicture(const Image& picture, vec2 uv);

/// Filters across a panorama's seam and a cube's edges.
vec3 sampleSky(const SkyImage& sky, vec3 direction);

}  // namespace mirrorball
