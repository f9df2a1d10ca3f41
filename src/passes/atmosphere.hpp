// Generates a sky. A small cube is drawn at once, and a sharp one in strips over the next frames.
#pragma once

#include <optional>

#include "gl/device.hpp"
#include "scene/graph/sky.hpp"
#include "scene/settings/settings.hpp"

namespace mirrorball {

class Atmosphere {
 public:
  /// True if the settings ask for another sky than the one in hand.
  bool differs(const RenderSettings& settings) const { return weather_ != weatherOf(settings); }
  /// Starts over, and leaves a small cube in `cube`.
  void start(gl::Device& device, const RenderSettings& settings, gl::Texture& cube);
  /// Draws up to `texels` more of a larger cube. When that is whole, it takes `cube`'s place.
  /// True if it did.
  bool sharpen(gl::Device& device, int size, int texels, gl::Texture& cube);
  /// A small panorama of the same sky, to light the scene by.
  SkyImage photograph(gl::Device& device);

 private:
  static vec2 weatherOf(const RenderSettings& settings) {
    return {settings.skySunHeight, settings.skyClouds};
  }
  vec3 toSun() const;
  gl::Program& useSkyShader(gl::Device& device, float texelAngle, bool panorama) const;

  std::optional<vec2> weather_;
  gl::Target clearSky_;
  gl::Texture unfinished_;
  int rowsDone_ = 0;  ///< Counted through all six faces.
};

}  // namespace mirrorball
