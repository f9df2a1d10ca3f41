// A rough reflector shows the scene blurred. So its cube map is laid over the sky and prefiltered,
// just as the sky alone is for every other surface.
#pragma once

#include "techniques/ibl/prefilter.hpp"

namespace mirrorball {

class FilteredProbe {
 public:
  void filter(gl::Device& device, const gl::Texture& cubeMap, const RadianceMap& sky,
              const SplitSky& split, Levels levels);

  /// It holds true radiance, in the world's frame.
  gl::Texture prefiltered;

 private:
  gl::Texture source_;
  DistantLights lights_;
};

}  // namespace mirrorball
