// The scene's point lights, in a uniform block, with those that matter most first.
#pragma once

#include <vector>

#include "gl/buffer.hpp"
#include "scene/scene.hpp"

namespace mirrorball {

class PointLights {
 public:
  void upload(const Scene& scene, vec3 origin);

  std::vector<vec3> positions;

 private:
  gl::Buffer buffer_;
};

}  // namespace mirrorball
