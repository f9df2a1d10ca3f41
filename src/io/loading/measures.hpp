// The figures that describe a sky or a model.
#pragma once

#include <cstddef>

#include "scene/graph/model.hpp"
#include "scene/graph/sky.hpp"

namespace mirrorball {

struct SkyMeasures {
  float max = 0;  ///< Of any channel.
  vec3 mean{0};   ///< Weighted by solid angle.
};

struct ModelMeasures {
  std::size_t triangles = 0;
  double area = 0;
};

SkyMeasures measure(const SkyImage& sky);
/// At rest, and with each mesh as often as it is placed.
ModelMeasures measure(const Model& model);
/// Empty if a vertex lies beyond what floats can work with.
Bounds boundsAtRest(const Model& model);

}  // namespace mirrorball
