#include "techniques/trace/ray_tracer.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "render/rays/shaded_rays.hpp"

namespace mirrorball {
namespace {

constexpr const char* kLabel = "ray tracer";
constexpr float kPixelsPerSlice = 36000;

}  // namespace

void RayTracer::update(gl::Device& device, const GpuScene& scene, const TraceTables& tables,
                       const Inputs& inputs, float effort) {
  const auto trace = [&](const gl::Target& target, ivec2 size, ivec4 pixels) {
    device.begin({kLabel, target.framebuffer.name(), gl::wholeOf(size)});
    const ShadedRays rays{scene, tables, inputs.lighting, inputs.bounces};
    rays.use(device, "trace/ray_tracer.glsl", inputs.view, size);
    device.drawInStrips(pixels);
  };
  const float budget = effort * kPixelsPerSlice;
  const ivec2 size = inputs.view.size;
  const std::tuple now(inputs, scene.poseVersion, device.programs.version());
  if (auto last = std::tie(inputs_, poseVersion_, shaders_); last != now) {
    last = now;
    fine_.ensure(size, gl::kRgba16f);
    coarse_.ensure((size + 1) / 2, gl::kRgba16f);
    pixels_ = inputs.region.pixels(size, 2);
    rowsDone_ = 0;
    device.begin({.label = kLabel,
                  .framebuffer = fine_.framebuffer.name(),
                  .viewport = gl::wholeOf(size),
                  .clear = GL_COLOR_BUFFER_BIT});
    const auto count = static_cast<float>(pixels_.z * pixels_.w);
    if (count > budget) {
      const ivec2 coarseSize =
          glm::max(ivec2(vec2(size) * std::min(std::sqrt(budget / count), 0.5F)), 1);
      coarseScale_ = vec2(coarseSize) / vec2(size) / vec2(coarse_.size());
      trace(coarse_, coarseSize, inputs.region.pixels(coarseSize, 2));
      return;
    }
  }
  if (isDone()) return;
  const float rows = std::ceil(budget / static_cast<float>(pixels_.z));
  const int lastRow = static_cast<int>(
      std::min(static_cast<float>(rowsDone_) + rows, static_cast<float>(pixels_.w)));
  trace(fine_, size, {pixels_.x, pixels_.y + pixels_.w - lastRow, pixels_.z, lastRow - rowsDone_});
  rowsDone_ = lastRow;
}

gl::Program& RayTracer::use(gl::Device& device, const Batch& batch, const Output& output) const {
  gl::Variant shader = batch.shapeVariant("trace/show_traced.glsl");
  return result().bind(output.bind(device.use(output.specialize(shader))));
}

}  // namespace mirrorball
