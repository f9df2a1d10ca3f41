// A glossy surface shows the scene sharply where something touches it, and ever more blurred with
// distance. No one cube map holds that, so each pixel of a half-size picture casts a ray, and
// neighbours share what they find. Frosted glass is done the same way. Reference: Stachowiak,
// "Stochastic Screen-Space Reflections", 2015.
#pragma once

#include "render/rays/shaded_rays.hpp"
#include "render/shading.hpp"

namespace mirrorball {

class GlossyReflections {
 public:
  struct Options {
    int mostPixels = 0;
    /// Without this it gives nothing until its program has linked, and then fades in.
    bool finishes = false;
  };

  GlossyLight draw(gl::Device& device, GpuScene& scene, View view, const ShadedRays& rays,
                   const Options& options);
  bool isSettled() const { return share_ == 1; }

  gl::PairTarget surfaces;
  gl::PairTarget light;

 private:
  void drawSurfaces(gl::Device& device, GpuScene& scene, const View& view);

  gl::Texture depth_;
  gl::PairTarget blurredAcross_;
  float share_ = 0;
};

}  // namespace mirrorball
