// All that a shader reads if it includes shaders/trace/whitted.glsl.
#pragma once

#include <string_view>

#include "render/lighting.hpp"
#include "render/rays/trace_tables.hpp"
#include "render/view.hpp"

namespace mirrorball {

struct ShadedRays {
  const GpuScene& scene;
  const TraceTables& tables;
  const Lighting& lighting;
  int bounces = 0;

  gl::Variant variant(std::string_view fragment) const {
    gl::Variant shader = TraceTables::specialize({fragment}, scene);
    return lighting.specialize(shader.set(gl::Switch::Scatters, scene.has(&Batch::scatters)));
  }

  /// For rays that start on the pixels of a view, drawn at `size`.
  gl::Program& use(gl::Device& device, std::string_view fragment, const View& view,
                   ivec2 size) const {
    gl::Program& program = device.use(variant(fragment));
    lighting.bind(program);
    return tables.bind(program)
        .set("uEye", view.eye)
        .set("uRayFromScreen", view.rayFromScreen())
        .set("uPixelAngle", 2 / (view.focal.y * static_cast<float>(size.y)))
        .set("uBounces", bounces)
        .set("uDisperses", scene.has(&Batch::disperses));
  }
};

}  // namespace mirrorball
