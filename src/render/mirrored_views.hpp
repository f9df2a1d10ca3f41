// What the flat mirrors of one view show, for shaders/planar/lookup.glsl.
#pragma once

#include <array>

#include "gl/program.hpp"
#include "render/constants.hpp"

namespace mirrorball {

struct MirroredViews {
  const gl::Texture* pictures = nullptr;  ///< One above the other. Null if there are none.
  int height = 0;                         ///< Of each.
  std::array<vec4, kMaxFlatMirrors> planes{};

  gl::Program& bind(gl::Program& program) const {
    return program.set("uMirroredViews", pictures)
        .set("uMirroredHeight", height)
        .set("uMirrorPlanes", planes);
  }
};

}  // namespace mirrorball
