// All that a shader reads in order to shade a surface, apart from the surface and its reflections.
#pragma once

#include "render/drawn_material.hpp"
#include "render/lighting.hpp"
#include "render/mirrored_views.hpp"
#include "render/output.hpp"

namespace mirrorball {

/// For shaders/glossy/lookup.glsl.
struct GlossyLight {
  const gl::Texture* texture = nullptr;
  float share = 0;
};

/// A probe's shading has only the first of these, since the others are made for the camera.
struct Shading {
  const Lighting& lighting;
  Output output;
  const gl::Texture* occlusion = nullptr;  ///< From SSAO.
  const gl::Texture* backdrop = nullptr;   ///< What shows through glass.
  MirroredViews mirrors;
  GlossyLight glossy;
  ivec2 screenSize{1};
  DebugView view = DebugView::Final;
  vec3 viewOrigin{0};   ///< Where the position view has its zero.
  float viewScale = 1;  ///< The metres that the position and depth views span.

  gl::Variant specialize(gl::Variant variant) const {
    variant.set(gl::Switch::DebugView, variant.has(gl::Switch::Scatters) && showsIngredient(view));
    return output.specialize(lighting.specialize(variant));
  }

  gl::Program& bind(gl::Program& program) const {
    lighting.bind(program);
    if (glossy.texture != nullptr) {
      program.set("uGlossy", glossy.texture)
          .set("uGlossyShare", glossy.share)
          .set("uGlossyScale", vec2(glossy.texture->size()) / vec2(screenSize));
    }
    return output.bind(program)
        .set("uOcclusion", occlusion)
        .set("uHasOcclusion", occlusion != nullptr)
        .set("uBackdrop", backdrop)
        .set("uHasBackdrop", backdrop != nullptr)
        .set("uPixelSize", 1.F / vec2(screenSize))
        .set("uView", static_cast<int>(view))
        .set("uViewOrigin", viewOrigin)
        .set("uViewScale", viewScale);
  }
};

}  // namespace mirrorball
