#include "passes/ray_tracer.hpp"

#include <algorithm>
#include <cmath>

namespace mirrorball {
namespace {

constexpr const char* kLabel = "ray tracer";
constexpr float kPixelsPerSlice = 36000;

}  // namespace

Result<> RayTracer::update(const Stage& stage, const View& view, ViewRect region, bool restart,
                           float effort) {
  if (const Result<> indexed = tables_.update(stage.device, stage.scene); !indexed) return indexed;
  const float budget = effort * kPixelsPerSlice;
  restart |= fine_.ensure(view.size, gl::kRgba16f);
  coarse_.ensure((view.size + 1) / 2, gl::kRgba16f);
  if (restart) {
    region_ = region.pixels(view.size, 2);
    rowsDone_ = 0;
    stage.device.begin(kLabel, fine_);
    gl::Device::clear(GL_COLOR_BUFFER_BIT);
    const auto pixels = static_cast<float>(region_.z * region_.w);
    if (pixels > budget) {
      const float shrink = std::min(std::sqrt(budget / pixels), 0.5F);
      const ivec2 size = glm::max(ivec2(vec2(view.size) * shrink), 1);
      coarseScale_ = vec2(size) / vec2(view.size) / vec2(coarse_.size());
      trace(stage, view, coarse_, size, region.pixels(size, 2));
      return {};
    }
  }
  if (isDone()) return {};
  const int lastRow = static_cast<int>(
      std::min(static_cast<float>(rowsDone_) + std::ceil(budget / static_cast<float>(region_.z)),
               static_cast<float>(region_.w)));
  trace(stage, view, fine_, view.size,
        {region_.x, region_.y + region_.w - lastRow, region_.z, lastRow - rowsDone_});
  rowsDone_ = lastRow;
  return {};
}

void RayTracer::trace(const Stage& stage, const View& view, const gl::Target& target, ivec2 size,
                      ivec4 pixels) const {
  const GpuScene& scene = stage.scene;
  gl::Variant variant("passes/ray_trace.glsl");
  stage.defineLighting(variant);
  stage.defineGlass(variant);
  variant.define("PBR", scene.has(MaterialType::Pbr))
      .define("PHONG", scene.has(MaterialType::Phong))
      .define("GLASS", scene.has(MaterialType::Glass))
      .define("DISPERSION", scene.hasDispersion)
      .define("TRACED_MAPS", tables_.hasMaps());

  stage.device.begin({kLabel, target.framebuffer.name(), gl::wholeOf(size), {}, {}});
  gl::Program& program = stage.use(variant);
  tables_.bind(program);
  program.set("uItems", scene.table())
      .set("uEye", view.eye)
      .set("uRayFromScreen", view.rayFromScreen())
      .set("uPixelAngle", 2 / (view.focal.y * static_cast<float>(size.y)));
  stage.device.drawInStrips(pixels);
}

void RayTracer::bind(gl::Program& program) const {
  program.set("uTraced", fine_.color)
      .set("uTracedCoarse", coarse_.color)
      .set("uCoarseScale", coarseScale_);
}

}  // namespace mirrorball
