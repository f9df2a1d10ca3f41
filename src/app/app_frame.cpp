// One frame: advance the clock and the camera, draw the picture, then the overlay.
#include <cmath>
#include <memory>
#include <optional>
#include <utility>

#include "app/app.hpp"
#include "gl/api.hpp"

namespace mirrorball {
namespace {

/// Reading an explanation back waits for the GPU, so playback does it only this often.
constexpr double kExplainInterval = 0.1;

void bindSurface(ivec2 pixels) {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, pixels.x, pixels.y);
}

void clearSurface(ivec2 pixels) {
  bindSurface(pixels);
  glDisable(GL_SCISSOR_TEST);
  glClearColor(0.07F, 0.075F, 0.09F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

}  // namespace

void App::resize(const Surface& surface) {
  if (surface == surface_) return;
  surface_ = surface;
  redraw_ = pictureChanged_ = true;
}

Renderer& App::renderer() {
  if (!renderer_) {
    renderer_ = std::make_unique<Renderer>(shaders_.running(), host_.linksInBackground()
                                                                   ? gl::Linking::InBackground
                                                                   : gl::Linking::Wait);
  }
  return *renderer_;
}

void App::compileShaders() {
  if (shaders_.compile(renderer()) || shaders_.findLateError(renderer()))
    host_.notify(AppEvent::Shaders, shaderError());
}

void App::releaseGpu() {
  if (overlay_ != nullptr) overlay_->releaseGpu();
  renderer_.reset();
  drawError_.clear();
  continuous_ = false;
  redraw_ = pictureChanged_ = true;
}

ivec4 App::viewport() const {
  const View area = view();
  const vec2 pixelsPerPoint = vec2(surface_.pixels) / glm::max(surface_.points, vec2(1));
  const ivec2 first(glm::round(area.origin * pixelsPerPoint));
  const ivec2 last(glm::round((area.origin + area.size) * pixelsPerPoint));
  return {first.x, surface_.pixels.y - last.y, glm::max(last - first, ivec2(1))};
}

FrameRequest App::request() const {
  const ivec4 area = viewport();
  return {.scene = scene_,
          .settings = settings(),
          .camera = view().camera,
          .time = clock_.time,
          .size = {area.z, area.w},
          .sliceScale = quality_.sliceScale(),
          .limits = surface_.handheld ? MemoryLimits::handheld() : MemoryLimits()};
}

bool App::needsFrame() const {
  if (surface_.pixels.x <= 0 || surface_.pixels.y <= 0) return false;
  if (overlay_ != nullptr && overlay_->needsFrame()) return true;
  if (!hasScene_) return false;
  return redraw_ || isWaiting() || isCompilingEdits() ||
         (drawError_.empty() && pictureWillChange());
}

Result<> App::frame(double now) {
  const double elapsed = continuous_ ? now - now_ : 0;
  now_ = now;
  if (pictureChanged_) animated_ = scene_.isAnimated();
  setCamera(navigator_.steered(camera_, settings().cameraMode, static_cast<float>(elapsed)));
  if (playing()) {
    clock_.advance(elapsed);
    pictureChanged_ = true;
    if (now - explainedAt_ > kExplainInterval) explanationStale_ = true;
  }

  const float scale = quality_.next({.now = now,
                                     .elapsed = elapsed,
                                     .changed = pictureChanged_,
                                     .moving = playing() || navigator_.isActive(),
                                     .refining = renderer_ && !renderer_->settled(),
                                     .adaptive = settings().qualityAdaptive,
                                     .pixelRatio = surface_.pixelRatio()});
  Result<> drawn = draw(scale);
  unfinished_ = unfinished_ || quality_.inMotion();
  continuous_ = needsFrame() && !isWaiting();
  return drawn;
}

Result<> App::renderAt(double seconds) {
  if (!std::isfinite(seconds)) return failure("the time must be a finite number of seconds");
  setPaused(true);
  setTime(seconds);
  exactFieldOfView_ = true;
  continuous_ = false;
  if (pictureChanged_) animated_ = scene_.isAnimated();
  return draw(1);
}

Result<> App::measure() {
  inspect_ = true;
  continuous_ = false;
  return draw(1);
}

Result<> App::draw(float scale) {
  redraw_ = false;
  Result<> drawn = hasScene_ ? drawPicture(scale) : Result<>();
  if (isWaiting()) return {};
  if (!hasScene_ || !drawn) clearSurface(surface_.pixels);
  // A fault that lasts is reported once.
  if (drawn) {
    drawError_.clear();
  } else if (std::exchange(drawError_, drawn.error().message) != drawn.error().message) {
    fail(drawn.error());
  }
  if (hasScene_ && drawn && explanationStale_) refreshExplanation();
  if (overlay_ != nullptr) overlay_->draw(now_);
  return drawn;
}

Result<> App::drawPicture(float scale) {
  FrameRequest frame = request();
  frame.size = glm::max(ivec2(glm::round(vec2(frame.size) * scale)), ivec2(1));
  frame.inspect = std::exchange(inspect_, false);
  if (std::exchange(pictureChanged_, false) || unfinished_) ++pictureCount_;

  Renderer& gpu = renderer();
  bool shaderNews = shaders_.compile(gpu);
  Result<> drawn = gpu.render(frame, {0, viewport()});
  if (!gpu.isWaiting() && shaders_.findLateError(gpu)) shaderNews = true;
  if (gpu.isWaiting()) {
    pictureChanged_ = true;
    inspect_ = frame.inspect;
  } else if (drawn) {
    unfinished_ = scale < 1 || !gpu.settled();
    if (frame.inspect) inspection_ = gpu.log();
  }
  if (shaderNews) host_.notify(AppEvent::Shaders, shaderError());
  return drawn;
}

Result<Image> App::snapshot() {
  if (shaders_.compile(renderer())) host_.notify(AppEvent::Shaders, shaderError());
  FrameRequest frame = request();
  frame.settle = clock_.paused || !scene_.isAnimated();
  invalidate();
  return renderer().renderImage(frame);
}

const std::optional<Explanation>& App::explain(vec2 position) {
  const View area = view();
  const vec2 point = (position - area.origin) / area.size;
  explainedRay_.reset();
  explanation_.reset();
  const bool inside = point.x >= 0 && point.y >= 0 && point.x <= 1 && point.y <= 1;
  // The probes must be those of the present picture.
  const bool drawn =
      hasScene_ && inside && (pictureChanged_ || isWaiting() ? bool(draw(1)) : drawError_.empty());
  if (drawn && !isWaiting()) explanation_ = renderer().explain(request(), point);
  if (isWaiting()) explanation_.reset();
  if (explanation_) explainedRay_ = area.rayThrough(position);
  invalidate();
  host_.notify(AppEvent::View, {});
  return explanation_;
}

void App::refreshExplanation() {
  explanationStale_ = false;
  if (!explainedRay_) return;
  FrameRequest alongRay = request();
  alongRay.camera.position = explainedRay_->origin;
  alongRay.camera.target = explainedRay_->at(glm::distance(camera_.position, camera_.target));
  // Through so narrow a lens every point sees the ray, which leaves the point free to say on which
  // side of a split it lies.
  alongRay.camera.fov = 1e-6F;
  const View area = view();
  const vec2 seenAt = area.project(explanation_ ? explanation_->position : alongRay.camera.target)
                          .value_or(area.origin);
  const bool wasShown = explanation_.has_value();
  explanation_ =
      renderer().explain(alongRay, glm::clamp((seenAt - area.origin) / area.size, 0.F, 1.F));
  explainedAt_ = now_;
  bindSurface(surface_.pixels);
  if (isWaiting()) {
    explanation_.reset();
    explanationStale_ = true;
    return;
  }
  // A click beside the reflectors explains nothing. A reflector that moved away may come back.
  if (!explanation_ && !wasShown && !playing()) explainedRay_.reset();
  if (!playing() || wasShown != explanation_.has_value()) host_.notify(AppEvent::View, {});
}

}  // namespace mirrorball
