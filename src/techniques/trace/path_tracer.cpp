#include "techniques/trace/path_tracer.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <tuple>
#include <vector>

#include "gl/readback.hpp"

namespace mirrorball {
namespace {

constexpr float kLeastPathsInSlice = 8192;
constexpr std::string_view kTracing = "trace/paths/add_sample.glsl";
constexpr std::string_view kShowing = "trace/paths/show_paths.glsl";

}  // namespace

Result<> PathTracer::update(gl::Device& device, const GpuScene& scene, const Inputs& inputs,
                            const Pace& pace) {
  const std::tuple now(inputs, scene.poseVersion, device.programs.versionOf("trace/"));
  if (auto last = std::tie(inputs_, poseVersion_, shaders_); last != now) {
    last = now;
    samples_ = samplesShown_ = rowsDone_ = 0;
    if (std::isfinite(pace.effort)) return {};
  }

  if (Result<> indexed = tables_.update(scene, TraceTables::Detail::Exact); !indexed)
    return indexed;
  hasEmitters_ = tables_.listEmitters(scene);
  for (const gl::Variant& shader :
       {variant(kTracing, scene), Estimate::shader(), gl::Variant{kShowing}}) {
    device.programs.get(shader);  // So that they link side by side.
  }
  sky_.update(device, inputs.lighting.sky);
  if (device.programs.isWaiting()) return {};
  estimate_.resize(inputs.view.size);
  traceSlice(device, scene, pace);

  // Denoising costs as much as a sample, so the picture is made again only when that would show.
  const bool isWorthShowing = 4 * samples_ > 5 * samplesShown_ || samples_ == inputs.samples;
  const bool isOutdated =
      (isWorthShowing && samples_ > samplesShown_) || isDenoised_ != pace.denoises;
  if (samples_ > 0 && isOutdated) {
    estimate_.makePicture(device, samples_, pace.denoises);
    samplesShown_ = samples_;
    isDenoised_ = pace.denoises;
    ++pictureVersion_;
  }
  return {};
}

void PathTracer::traceSlice(gl::Device& device, const GpuScene& scene, const Pace& pace) {
  const ivec2 size = estimate_.size();
  // GPUs differ far more at tracing than at the other work that `effort` scales.
  float rowsLeft = kLeastPathsInSlice * std::pow(pace.effort, 1.5F) / static_cast<float>(size.x);
  const gl::Variant shader = variant(kTracing, scene);
  while (samples_ < inputs_.samples && rowsLeft > 0) {
    const auto most = static_cast<float>(std::min(size.y - rowsDone_, estimate_.stripRows()));
    const auto rows = static_cast<int>(std::min(std::ceil(rowsLeft), most));
    estimate_.beginStrip(device, rows);
    estimate_.bind(use(device, shader)).set("uSample", samples_).set("uFirstRow", rowsDone_);
    device.drawFullScreen();
    estimate_.keepStrip(rowsDone_, rows);
    glFlush();

    rowsLeft -= static_cast<float>(rows);
    rowsDone_ = (rowsDone_ + rows) % size.y;
    if (rowsDone_ > 0) continue;
    ++samples_;
    if (!pace.progress) continue;
    glFinish();
    pace.progress(static_cast<float>(samples_) / static_cast<float>(inputs_.samples));
  }
}

gl::Variant PathTracer::variant(std::string_view fragment, const GpuScene& scene) const {
  const bool isBlind =
      inputs_.sampling == PathSampling::Uniform || inputs_.sampling == PathSampling::Cosine;
  return TraceTables::specialize({fragment}, scene)
      .set(gl::Switch::ShapedLights, inputs_.lighting.hasShapedLights)
      .set(gl::Switch::NoFresnel, !inputs_.lighting.glassFresnel)
      .set(gl::Switch::Emitters, hasEmitters_)
      .set(gl::Switch::BlindSampling, isBlind);
}

gl::Program& PathTracer::use(gl::Device& device, const gl::Variant& shader) const {
  gl::Program& program = device.use(shader);
  inputs_.lighting.bind(program);
  return sky_.bind(tables_.bind(program))
      .set("uEye", inputs_.view.eye)
      .set("uRayFromScreen", inputs_.view.rayFromScreen())
      .set("uPixelAngle", 1 / inputs_.view.pixelsPerRadian())
      .set("uBounces", inputs_.bounces)
      .set("uSampling", static_cast<int>(inputs_.sampling))
      .set("uRegularizes", inputs_.regularizes);
}

void PathTracer::show(gl::Device& device, const gl::Target& target, int firstColumn) const {
  const ivec2 size = target.size();
  device.begin({"show paths",
                target.framebuffer.name(),
                gl::wholeOf(size),
                {},
                ivec4(firstColumn, 0, size.x - firstColumn, size.y)});
  device.use({kShowing}).set("uTraced", picture());
  device.drawFullScreen();
}

std::vector<std::vector<vec4>> PathTracer::paths(gl::Device& device, const GpuScene& scene,
                                                 const Ray& ray) const {
  constexpr int kPaths = 16;
  constexpr int kMostCorners = 8;
  if (picture() == nullptr) return {};
  gl::Target target;
  target.ensure({kMostCorners, kPaths}, gl::kRgba32ui);
  device.begin("explain", target);
  use(device, variant("trace/paths/record_paths.glsl", scene))
      .set("uEye", ray.origin)
      .set("uDirection", ray.direction);
  device.drawFullScreen();
  if (device.programs.isWaiting()) return {};

  const FloatImage corners = gl::readFloats(target);
  std::vector<std::vector<vec4>> found(kPaths);
  for (int path = 0; path < kPaths; ++path) {
    for (int i = 0; i < kMostCorners && corners.at(i, path).w != 0; ++i)
      found[path].push_back(corners.at(i, path));
  }
  return found;
}

}  // namespace mirrorball
