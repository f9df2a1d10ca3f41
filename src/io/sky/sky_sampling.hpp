// Reading a sky on the CPU, with bilinear filtering.
#pragma once

#include <cstddef>
#include <vector>

#include "core/directions.hpp"
#include "scene/graph/sky.hpp"

namespace mirrorball {

/// Clamps at the edges.
vec3 samplePicture(const Image& picture, vec2 uv);

/// Which of the sky's images a direction of any length falls on, and where. A panorama is face 0.
CubePoint locate(const SkyImage& sky, vec3 direction);

/// Filters across a panorama's seam and a cube's edges.
vec3 sampleSky(const SkyImage& sky, CubePoint point);

/// Knows which parts of a sky lie near a texel far brighter than the mean.
class Highlights {
 public:
  /// "Near" is at least `reach` texels.
  Highlights(const SkyImage& sky, int reach);

  bool areNear(CubePoint point) const;

 private:
  std::size_t index(int face, ivec2 block) const;
  void markAround(int face, ivec2 block);

  ivec2 blocks_;
  std::vector<bool> marked_;
};

}  // namespace mirrorball
