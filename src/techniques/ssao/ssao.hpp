// Screen-space ambient occlusion: corners see less of the sky, and the depth buffer shows where
// they are. It draws its own depth and normals at half resolution, so both pipelines get the same
// answer. Reference: McGuire et al., "The Alchemy Screen-Space Ambient Obscurance Algorithm", 2011.
#pragma once

#include "render/draw_scene.hpp"

namespace mirrorball {

class Ssao {
 public:
  struct Options {
    float radius = 0;
    float strength = 0;
    bool blurs = true;
  };

  /// Returns the occlusion, for shaders/ssao/lookup.glsl.
  const gl::Texture& draw(gl::Device& device, GpuScene& scene, View view, const Options& options);

  gl::Target geometry;
  gl::Target raw;
  gl::Target blurred;

 private:
  gl::Target blurredAcross_;
};

}  // namespace mirrorball
