#include "frame/frame_plan.hpp"

#include <cmath>

namespace mirrorball {
namespace {

// Writing and reading a G-buffer and smoothing its edges cost about what twenty lights do. It saves
// the lighting of the fragments that are drawn over, a third as many as show.
constexpr int kLightsForDeferred = 56;

/// Nothing then hides the sky from any point.
bool isOneConvexShape(const GpuScene& scene) {
  if (scene.instances.size() != 1) return false;
  const Batch& batch = scene.batches.front();
  return !batch.model && batch.shape != Shape::Torus && !batch.doubleSided && !batch.isFrosted;
}

}  // namespace

FramePlan FramePlan::of(const GpuScene& scene, int lightCount, const FrameRequest& request,
                        bool linear) {
  const RenderSettings& settings = request.settings;
  const DebugView view = settings.view;
  const bool hasLitSurfaces = scene.has(&Batch::scatters) && !settings.skyCaptured;

  FramePlan plan;
  plan.deferred = hasLitSurfaces &&
                  (settings.pipeline == Pipeline::Deferred ||
                   (settings.pipeline != Pipeline::Forward && lightCount >= kLightsForDeferred));
  plan.errorMap = settings.compareView == CompareView::Error;
  plan.tracesPaths = mirrorball::tracesPaths(settings) && view == DebugView::Final;
  plan.blends = scene.has(&Batch::blends) || scene.has(&Batch::showsBackdrop);
  // The ray tracer judges whole pixels.
  plan.smoothEdges = settings.antialias && (!plan.errorMap || plan.tracesPaths);
  plan.multisampled = plan.smoothEdges && !plan.deferred &&
                      request.size.x * request.size.y <= request.limits.multisampledPixels;
  plan.ssao = hasLitSurfaces && (settings.ssaoEnabled || view == DebugView::SsaoRaw ||
                                 view == DebugView::SsaoBlurred);
  // A picture that is all paths is finished before anyone sees what they replace.
  const bool isReplaced =
      plan.tracesPaths && settings.compareView == CompareView::Off && request.settle;
  plan.indirect = settings.indirect == Indirect::Scene && scene.has(&Batch::scatters) &&
                  !isReplaced && !isOneConvexShape(scene);
  plan.glossy = plan.indirect && hasLitSurfaces && scene.materials.reflectsByRoughness &&
                (scene.has(&Batch::isGlossy) || scene.has(&Batch::isFrosted));
  const bool wantsBloom = settings.bloomEnabled && settings.bloomStrength > 0;
  plan.bloom =
      !plan.errorMap && (view == DebugView::Bloom || (view == DebugView::Final && wantsBloom));

  const bool isData = showsData(view);
  plan.display = {.kind = Output::Kind::ToneMapped,
                  .toneMapper = isData ? ToneMapper::None : settings.tonemap,
                  .encoding = isData || linear ? Encoding::Linear : settings.encoding,
                  .exposure = isData ? 1 : std::exp2(settings.exposure)};
  plan.displayFormat = linear ? gl::kRgba16f : gl::kRgba8;
  plan.scene = plan.display;
  const bool needsPlainRadiance = plan.errorMap || plan.tracesPaths || plan.blends;
  if (plan.bloom || needsPlainRadiance || view == DebugView::Overexposed) {
    plan.scene = {plan.multisampled && !linear && !needsPlainRadiance ? Output::Kind::PackedRadiance
                                                                      : Output::Kind::Radiance};
  }
  return plan;
}

}  // namespace mirrorball
