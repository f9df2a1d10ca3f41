#include "renderer/frame_plan.hpp"

#include <algorithm>
#include <cmath>

#include "passes/forward.hpp"

namespace mirrorball {
namespace {

// Writing and reading a G-buffer and smoothing its edges cost about what twenty lights do. It saves
// the lighting of the fragments that are drawn over, a third as many as show.
constexpr int kLightsForDeferred = 56;

bool needsProbe(ReflectionMode mode) {
  return mode != ReflectionMode::Static && mode != ReflectionMode::Raytraced;
}

}  // namespace

FramePlan FramePlan::of(const GpuScene& scene, int lightCount, const FrameRequest& request,
                        bool linear) {
  const RenderSettings& settings = request.settings;
  const DebugView view = settings.view;
  const ReflectionMode left = settings.reflectionMode;
  const ReflectionMode right =
      settings.compareView == CompareView::Split ? comparedMode(settings) : left;
  const bool showsError = settings.compareView == CompareView::Error;
  const bool hasRough = std::ranges::any_of(scene.batches, [](const Batch& batch) {
    return batch.reflects && batch.type == MaterialType::Pbr;
  });

  FramePlan plan;
  plan.deferred = scene.has(MaterialType::Pbr) && !settings.skyCaptured &&
                  (settings.pipeline == Pipeline::Deferred ||
                   (settings.pipeline == Pipeline::Auto && lightCount >= kLightsForDeferred));
  // The error map counts whole pixels.
  plan.smoothEdges = settings.antialias && !showsError;
  plan.multisampled = plan.smoothEdges && !plan.deferred &&
                      request.size.x * request.size.y <= request.limits.multisampledPixels;
  const auto uses = [&](ReflectionMode mode) { return left == mode || right == mode; };
  plan.probes.any =
      needsProbe(left) || needsProbe(right) || settings.skyCaptured ||
      (hasRough && (left != ReflectionMode::Static || right != ReflectionMode::Static));
  plan.probes.layers = uses(ReflectionMode::Parallax);
  plan.probes.rooms = uses(ReflectionMode::Box);
  plan.sphereMaps = uses(ReflectionMode::Spheremap);
  plan.rayTracer = !scene.reflectors.empty() && (showsError || uses(ReflectionMode::Raytraced));
  plan.ssao =
      scene.isLit() && !settings.skyCaptured &&
      (settings.ssaoEnabled || view == DebugView::SsaoRaw || view == DebugView::SsaoBlurred);
  plan.bloom = !showsError &&
               (view == DebugView::Bloom ||
                (view == DebugView::Final && settings.bloomEnabled && settings.bloomStrength > 0));

  const bool isData = showsData(view);
  plan.exposure = isData ? 1 : std::exp2(settings.exposure);
  plan.display = {Output::Kind::Display, isData ? ToneMapper::None : settings.tonemap,
                  isData || linear ? Encoding::Linear : settings.encoding};
  plan.displayFormat = linear ? gl::kRgba16f : gl::kRgba8;
  plan.scene = plan.display;
  if (plan.bloom || (view == DebugView::Overexposed && !showsError)) {
    plan.scene = {plan.multisampled && !linear ? Output::Kind::Packed : Output::Kind::Radiance};
  }
  return plan;
}

}  // namespace mirrorball
