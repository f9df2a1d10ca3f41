// Generates a sky. A small cube is drawn at once, and a sharp one in strips over the next frames.
#pragma once

#include "gl/device.hpp"
#include "scene/graph/sky.hpp"

namespace mirrorball {

class Atmosphere {
 public:
  struct Weather {
    float sunHeight = 0;  ///< In degrees.
    float clouds = 0;

    bool operator==(const Weather&) const = default;
  };

  /// Starts over, and leaves a cube in `cube` that is small, and no larger than `size`.
  void start(gl::Device& device, Weather weather, int size, gl::Texture& cube);
  /// Draws up to `texels` more of a larger cube. When that is whole, it takes `cube`'s place.
  /// True if it did.
  bool sharpen(gl::Device& device, int size, int texels, gl::Texture& cube);
  /// A small panorama of the same sky, to light the scene by.
  SkyImage photograph(gl::Device& device);

 private:
  vec3 toSun() const;
  gl::Program& useSkyShader(gl::Device& device, float texelAngle, bool panorama) const;

  Weather weather_;
  gl::Target clearSky_;
  gl::Texture unfinished_;
  int rowsDone_ = 0;  ///< Counted through all six faces.
};

}  // namespace mirrorball
