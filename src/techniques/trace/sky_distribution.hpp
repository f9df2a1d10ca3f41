// The table from which shaders/trace/paths/light_sampling.glsl chooses directions of the sky, each
// as often as it is bright: first a row of a panorama, and then a cell of that row.
#pragma once

#include "gl/device.hpp"
#include "gl/table.hpp"
#include "render/lighting.hpp"

namespace mirrorball {

class SkyDistribution {
 public:
  void update(gl::Device& device, const RadianceMap& sky);
  gl::Program& bind(gl::Program& program) const {
    return program.set("uSkyCells", cells_.texture()).set("uSkyDensity", density_);
  }

 private:
  RadianceMap sky_;
  gl::Table cells_;
  float density_ = 0;
};

}  // namespace mirrorball
