// The objects that move, as the boxes that stand in for them in shaders/light_probes/blend.glsl.
#pragma once

#include <cstdint>
#include <vector>

#include "gl/program.hpp"
#include "render/gpu_scene.hpp"

namespace mirrorball {

class Movers {
 public:
  /// Takes the largest, where they now are.
  void update(const GpuScene& scene);
  gl::Program& bind(gl::Program& program) const;

 private:
  std::vector<int> instances_;
  std::vector<vec4> entries_;
  std::uint64_t buildVersion_ = 0;
};

}  // namespace mirrorball
