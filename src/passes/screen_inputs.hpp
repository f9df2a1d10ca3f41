// What shading for the camera has that shading for a probe has not: the maps made for this view.
#pragma once

#include "passes/probe_filter.hpp"
#include "passes/ray_tracer.hpp"
#include "passes/sphere_map.hpp"
#include "passes/ssao.hpp"

namespace mirrorball {

struct ScreenInputs {
  const View& view;
  Output output;
  const Ssao& ssao;
  const ProbeFilter& filteredProbes;
  const SphereMaps& sphereMaps;
  const RayTracer& rayTracer;
  float viewScale = 1;  ///< The metres that the position and depth views span.

  void defineLit(gl::Variant& variant, const RenderSettings& settings) const {
    variant.define("SSAO", ssao.isOn()).define("DEBUG_VIEW", showsIngredient(settings.view));
  }

  void bindLit(gl::Program& program, const RenderSettings& settings) const {
    ssao.bind(program, view.size);
    program.set("uView", static_cast<int>(settings.view))
        .set("uViewEye", view.eye)
        .set("uViewScale", viewScale);
  }
};

}  // namespace mirrorball
