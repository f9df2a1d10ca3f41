// Draws the sky behind everything, on a mesh around the camera.
#pragma once

#include "passes/stage.hpp"

namespace mirrorball {

struct SkyboxStyle {
  SkyboxShape shape = SkyboxShape::Box;
  SkyboxTranslation translation = SkyboxTranslation::Mat3;
  SkyboxOrder order = SkyboxOrder::Last;
  SkyboxCull cull = SkyboxCull::Front;
  float radius = 10;
  bool showsProbe = false;  ///< The first probe's picture in place of the sky's.

  static SkyboxStyle of(const RenderSettings& settings);
};

/// Into the framebuffer, viewport and scissor of `pass`, whose state it replaces with its own.
void drawSkybox(const Stage& stage, gl::Pass pass, const View& view, const Output& output,
                const SkyboxStyle& style = {});

}  // namespace mirrorball
