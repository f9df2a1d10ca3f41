#include "renderer/frame_plan.hpp"

#include <algorithm>
#include <cmath>

#include "passes/forward.hpp"

namespace mirrorball {
namespace {

// A G-buffer costs about what two lights do, and saves the lighting of the sixth or so of
// fragments that sorting front to back does not keep from being drawn over.
constexpr int kLightsForDeferred = 12;

bool needsProbe(ReflectionMode mode) {
  return mode != ReflectionMode::Static && mode != ReflectionMode::Raytraced;
}

}  // namespace

FramePlan FramePlan::of(const GpuScene& scene, int lightCount, const RenderSettings& settings,
                        bool linear) {
  const DebugView view = settings.view;
  const ReflectionMode left = settings.reflectionMode;
  const ReflectionMode right =
      settings.compareView == CompareView::Split ? comparedMode(settings) : left;
  const bool showsError = settings.compareView == CompareView::Error;
  const bool hasRough = std::any_of(
      scene.batches.begin(), scene.batches.end(),
      [](const Batch& batch) { return batch.reflects && batch.type == MaterialType::Pbr; });

  FramePlan plan;
  plan.deferred = scene.has(MaterialType::Pbr) && !settings.skyCaptured &&
                  (settings.pipeline == Pipeline::Deferred ||
                   (settings.pipeline == Pipeline::Auto && lightCount >= kLightsForDeferred));
  // The error map counts whole pixels.
  plan.smoothEdges = settings.antialias && !showsError;
  plan.multisampled = plan.smoothEdges && !plan.deferred;
  const bool wantsProbes =
      needsProbe(left) || needsProbe(right) || settings.skyCaptured ||
      (hasRough && (left != ReflectionMode::Static || right != ReflectionMode::Static));
  if (wantsProbes) plan.probes = ProbeUse::Plain;
  if (left == ReflectionMode::Parallax || right == ReflectionMode::Parallax)
    plan.probes = ProbeUse::Searched;
  plan.sphereMaps = left == ReflectionMode::Spheremap || right == ReflectionMode::Spheremap;
  plan.rayTracer = !scene.reflectors.empty() && (showsError || left == ReflectionMode::Raytraced ||
                                                 right == ReflectionMode::Raytraced);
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
