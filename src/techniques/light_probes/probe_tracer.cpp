#include "techniques/light_probes/probe_tracer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <utility>

namespace mirrorball {
namespace {

constexpr const char* kLabel = "light probes";

struct Round {
  int task = kGatheringLight;
  int rays = 0;  ///< For each probe.
};

constexpr int kMostRays = 128;
constexpr int kBounces = 11;

/// Only the last round of light is seen directly, and each earlier one by way of one more bounce,
/// which averages its noise away.
constexpr auto kRounds = [] {
  std::array<Round, kBounces + 4> rounds;
  rounds.fill({kGatheringLight, 8});
  rounds[0] = {kSteppingOut, kNeighbours};
  rounds[1] = {kFindingWalls, kNeighbours};
  rounds[kBounces].rays = 24;
  rounds[kBounces + 1].rays = kMostRays;
  rounds[kBounces + 2] = rounds[kBounces + 3] = {kSmoothing, 0};
  return rounds;
}();

/// A driver resets a GPU that one draw keeps busy for seconds.
constexpr int kProbesPerDraw = 384;

}  // namespace

void ProbeTracer::start(const GridLayout& layout) {
  layout_ = layout;
  busy_ = true;
  round_ = rowsDone_ = 0;
}

void ProbeTracer::trace(gl::Device& device, const GpuScene& scene, TraceTables& tables,
                        const Lighting& lighting, float rays) {
  const bool hasEmitters = tables.listEmitters(scene);
  // The rays need no more of a material than its colours.
  const gl::Variant casting = TraceTables::specialize({"light_probes/cast_rays.glsl"}, scene)
                                  .set(gl::Switch::Layered, false)
                                  .set(gl::Switch::Transmits, false)
                                  .set(gl::Switch::Indirect, true)
                                  .set(gl::Switch::ShapedLights, lighting.hasShapedLights)
                                  .set(gl::Switch::Emitters, hasEmitters);
  const gl::Variant gathering{"light_probes/gather.glsl"};
  const std::array ready{device.programs.isReady(casting), device.programs.isReady(gathering)};
  if (std::isfinite(rays) && !(ready[0] && ready[1])) return;

  const ivec2 size = layout_.textureSize();
  for (gl::Target& grid : grids_) grid.ensure(size, gl::kRgba16f);
  rays_.ensure({kMostRays * 5 / 4, kProbesPerDraw});
  const Sun sun = lighting.sun.value_or(Sun{.direction = {0, 1, 0}});

  while (busy_ && rays > 0) {
    const auto [task, even] = kRounds[round_];
    const int aimed = hasEmitters && task == kGatheringLight ? even / 4 : 0;
    const int rows = std::min(kProbesPerDraw / layout_.size.x, size.y - rowsDone_);
    const auto use = [&](const gl::Variant& shader) -> gl::Program& {
      gl::Program& program = device.use(shader);
      lighting.bind(program);
      return ProbeGrid{&grids_[0].color, layout_}
          .bind(program)
          .set("uRound", round_)
          .set("uTask", task)
          .set("uFirstRow", rowsDone_)
          .set("uEvenRays", even)
          .set("uAimedRays", aimed);
    };
    if (even > 0) {
      device.begin({kLabel, rays_.framebuffer.name(), {0, 0, even + aimed, rows * layout_.size.x}});
      tables.bind(use(casting))
          .set("uEye", layout_.corner)
          .set("uSun", vec4(sun.direction, sun.radius))
          .set("uSunIrradiance", sun.irradiance);
      device.drawFullScreen();
    }
    device.begin({kLabel, grids_[1].framebuffer.name(), {0, rowsDone_, size.x, rows}});
    use(gathering).set("uRays", rays_.layers);
    device.drawFullScreen();
    glFlush();
    if (device.programs.isWaiting()) return;  // Nothing was drawn.

    rays -= static_cast<float>((even + aimed) * rows * layout_.size.x);
    rowsDone_ = (rowsDone_ + rows) % size.y;
    if (rowsDone_ > 0) continue;
    std::swap(grids_[0], grids_[1]);
    busy_ = ++round_ < std::ssize(kRounds);
  }
}

}  // namespace mirrorball
