#include "app/display.hpp"

#include <cmath>
#include <memory>
#include <optional>
#include <utility>

#include "app/app.hpp"
#include "gl/api.hpp"
#include "scene/graph/camera_motion.hpp"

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

void Display::resize(const Surface& surface) {
  if (surface == surface_) return;
  surface_ = surface;
  redraw_ = pictureChanged_ = true;
}

View Display::view() const {
  const vec4 insets = overlay_ != nullptr ? overlay_->insets() : vec4(0);
  const Viewpoint& viewpoint = app_.document().viewpoint;
  View view;
  view.origin = vec2(insets);
  view.size = glm::max(surface_.points - view.origin - vec2(insets.z, insets.w), vec2(1));
  view.camera =
      viewpoint.exactFieldOfView ? viewpoint.camera : framedFor(viewpoint.camera, view.aspect());
  return view;
}

void Display::follow(const Document& before, bool isTyping) {
  const Document& now = app_.document();
  const auto homeworkDraft = [](const Document& it) { return it.homework ? it.content->draft : 0; };
  if (now.lessonName() != before.lessonName() || homeworkDraft(now) != homeworkDraft(before)) {
    shaders_.disown();
  }
  const bool shadersChanged = now.usesShippedShaders
                                  ? shaders_.setEdits({}, false)
                                  : shaders_.setEdits(now.shaderEdits(), isTyping);

  const RenderSettings& settings = now.settings.values();
  const RenderSettings& settingsBefore = before.settings.values();
  if (now.content != before.content) animated_ = now.scene().isAnimated();
  if (now.content != before.content || settings != settingsBefore || shadersChanged) {
    pictureChanged_ = explanationStale_ = true;
    shaders_.doubt();
  }

  const Viewpoint& viewpoint = now.viewpoint;
  if (viewpoint.clock.paused != before.viewpoint.clock.paused) continuous_ = false;
  if (viewpoint.explained != before.viewpoint.explained) explanation_.reset();
  if (viewpoint.explained != before.viewpoint.explained ||
      viewpoint.clock != before.viewpoint.clock) {
    explanationStale_ = true;
  }
  Viewpoint moved = viewpoint;
  moved.explained = before.viewpoint.explained;
  pictureChanged_ = pictureChanged_ || moved != before.viewpoint;
  redraw_ = redraw_ || pictureChanged_ || explanationStale_ ||
            now.settings.values() != before.settings.values();
}

// A path-traced picture never gets anywhere unless time stands still.
bool Display::playing() const {
  return !app_.clock().paused && animated_ && !tracesPaths(app_.settings());
}

Renderer& Display::renderer() {
  if (!renderer_) {
    const bool inBackground = app_.host.linksInBackground();
    renderer_ = std::make_unique<Renderer>(
        shaders_.running(), inBackground ? gl::Linking::InBackground : gl::Linking::Wait);
  }
  return *renderer_;
}

bool Display::compileEdits() {
  if (shaders_.takeRestart()) renderer_.reset();
  return shaders_.compile(renderer());
}

void Display::compileShaders() {
  shaders_.stopWaiting();
  if (compileEdits() || shaders_.findLateError(renderer())) announceShaders();
}

void Display::recompileShaders() {
  shaders_.recompile();
  redraw_ = pictureChanged_ = explanationStale_ = true;
}

void Display::announceShaders() {
  app_.host.notify(AppEvent::Shaders, shaderError());
  app_.announceWork();
}

void Display::announcePaths(int samples) {
  pathSamples_ = samples;
  // There are no paths to explain a pixel by until the first sample.
  if (explanation_ && explanation_->paths.empty()) explanationStale_ = true;
  app_.host.notify(AppEvent::View, {});
}

std::optional<float> Display::wrongShare() {
  return shaderError().empty() && !withholdsPicture() ? renderer().wrongShare() : std::nullopt;
}

bool Display::withholdsPicture() const {
  return app_.document().homework && !shaders_.haveWorked();
}

void Display::releaseGpu() {
  if (overlay_ != nullptr) overlay_->releaseGpu();
  renderer_.reset();
  drawError_.clear();
  continuous_ = false;
  redraw_ = pictureChanged_ = true;
}

ivec4 Display::viewport() const {
  const View area = view();
  const vec2 pixelsPerPoint = vec2(surface_.pixels) / glm::max(surface_.points, vec2(1));
  const ivec2 first(glm::round(area.origin * pixelsPerPoint));
  const ivec2 last(glm::round((area.origin + area.size) * pixelsPerPoint));
  return {first.x, surface_.pixels.y - last.y, glm::max(last - first, ivec2(1))};
}

FrameRequest Display::request() const {
  const ivec4 area = viewport();
  return {.scene = app_.scene(),
          .settings = app_.settings(),
          .camera = view().camera,
          .time = app_.clock().time,
          .size = {area.z, area.w},
          .sliceScale = quality_.sliceScale(),
          .limits = surface_.handheld ? MemoryLimits::handheld() : MemoryLimits()};
}

bool Display::needsFrame() const {
  if (surface_.pixels.x <= 0 || surface_.pixels.y <= 0) return false;
  if (overlay_ != nullptr && overlay_->needsFrame()) return true;
  if (!app_.document().hasScene()) return false;
  // Refining a picture that is about to be replaced would only slow the loading down.
  const bool refines = unfinished_ && !app_.loader.loading();
  return redraw_ || isWaiting() || isCompilingEdits() ||
         (drawError_.empty() && (playing() || refines || navigator.isSteered()));
}

Result<> Display::frame(double now) {
  const double elapsed = continuous_ ? now - now_ : 0;
  now_ = now;
  shaders_.waitUntil(now);
  if (navigator.isSteered()) {
    app_.run(command::moveCamera(
        navigator.steered(app_.camera(), app_.settings().cameraMode, static_cast<float>(elapsed))));
  }
  if (playing()) {
    app_.advanceClock(elapsed);
    pictureChanged_ = true;
    if (now - explainedAt_ > kExplainInterval) explanationStale_ = true;
  }

  const float scale = quality_.next({.now = now,
                                     .elapsed = elapsed,
                                     .changed = pictureChanged_,
                                     .moving = playing() || navigator.isActive(),
                                     .refining = renderer_ && !renderer_->settled() &&
                                                 !(pictureChanged_ && tracesPaths(app_.settings())),
                                     .adaptive = app_.settings().qualityAdaptive,
                                     .pixelRatio = surface_.pixelRatio()});
  Result<> drawn = draw(scale);
  unfinished_ = unfinished_ || quality_.inMotion();
  continuous_ = needsFrame() && !isWaiting();
  return drawn;
}

Result<> Display::renderAt(double seconds) {
  if (!std::isfinite(seconds)) return failure("the time must be a finite number of seconds");
  app_.run({[seconds](Document& document) {
    document.viewpoint.clock = {seconds, true};
    document.viewpoint.exactFieldOfView = document.prefersPaused = true;
  }});
  shaders_.stopWaiting();
  continuous_ = false;
  return draw(1);
}

Result<> Display::measure() {
  inspect_ = true;
  continuous_ = false;
  return draw(1);
}

Result<> Display::draw(float scale) {
  redraw_ = false;
  const bool hasScene = app_.document().hasScene();
  Result<> drawn = hasScene ? drawPicture(scale) : Result<>();
  if (isWaiting()) return {};
  if (!hasScene || !drawn || withholdsPicture()) clearSurface(surface_.pixels);
  // A fault that lasts is reported once.
  if (drawn) {
    drawError_.clear();
  } else if (std::exchange(drawError_, drawn.error().message) != drawn.error().message) {
    app_.messages.fail(drawn.error());
  }
  if (hasScene && drawn && explanationStale_) refreshExplanation();
  if (overlay_ != nullptr) overlay_->draw(now_);
  return drawn;
}

Result<> Display::drawPicture(float scale) {
  FrameRequest frame = request();
  frame.size = glm::max(ivec2(glm::round(vec2(frame.size) * scale)), ivec2(1));
  frame.inspect = std::exchange(inspect_, false);
  if (std::exchange(pictureChanged_, false) || unfinished_) ++pictureCount_;

  bool shaderNews = compileEdits();
  Renderer& gpu = renderer();
  Result<> drawn = gpu.render(frame, {0, viewport()});
  if (!gpu.isWaiting() && shaders_.findLateError(gpu)) shaderNews = true;
  if (gpu.isWaiting()) {
    pictureChanged_ = true;
    inspect_ = frame.inspect;
  } else if (drawn) {
    if (pathSamples_ != gpu.log().pathSamples) announcePaths(gpu.log().pathSamples);
    unfinished_ = scale < 1 || !gpu.settled();
    if (frame.inspect) inspection_ = gpu.log();
  }
  if (shaderNews) announceShaders();
  return drawn;
}

Result<Image> Display::snapshot() {
  shaders_.stopWaiting();
  if (compileEdits()) announceShaders();
  if (withholdsPicture() && !shaderError().empty()) return failure(shaderError());
  FrameRequest frame = request();
  // Paths take too long to finish in one call, so they are shown as far as they have come.
  frame.settle = !playing() && !tracesPaths(app_.settings());
  invalidate();
  return renderer().renderImage(frame);
}

const std::optional<Explanation>& Display::explain(vec2 position) {
  const View area = view();
  const vec2 point = (position - area.origin) / area.size;
  app_.run(command::explain(std::nullopt));
  const bool inside = point.x >= 0 && point.y >= 0 && point.x <= 1 && point.y <= 1;
  // The probes must be those of the present picture.
  const bool drawn = app_.document().hasScene() && inside &&
                     (pictureChanged_ || isWaiting() ? bool(draw(1)) : drawError_.empty());
  if (!drawn || isWaiting() || withholdsPicture()) return explanation_;
  const std::optional<Explanation> found = renderer().explain(request(), point);
  if (!found || isWaiting()) return explanation_;
  app_.run(command::explain(area.rayThrough(position)));
  explanationStale_ = false;
  return explanation_ = found;
}

void Display::refreshExplanation() {
  explanationStale_ = false;
  const std::optional<Ray> ray = app_.document().viewpoint.explained;
  if (!ray || withholdsPicture()) return;
  FrameRequest alongRay = request();
  alongRay.camera.position = ray->origin;
  alongRay.camera.target = ray->at(glm::distance(app_.camera().position, app_.camera().target));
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
  if (!explanation_ && !wasShown && !playing()) app_.run(command::explain(std::nullopt));
  if (!playing() || wasShown != explanation_.has_value()) app_.host.notify(AppEvent::View, {});
}

}  // namespace mirrorball
