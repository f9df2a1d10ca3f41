// The application's state, and the changes to it that need neither files nor the GPU.
#include "app/app.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "app/camera_motion.hpp"
#include "app/lesson.hpp"

namespace mirrorball {
namespace {

constexpr std::size_t kMostMessages = 4;

}  // namespace

void App::changed(AppEvent event) {
  redraw_ = pictureChanged_ = true;
  host_.notify(event, {});
}

void App::contentChanged() {
  redraw_ = pictureChanged_ = explanationStale_ = true;
  shaders_.doubt();
}

void App::settingsChangedFrom(const Settings& before) {
  if (settings() == before) return;
  const RenderSettings& picture = settings();
  const RenderSettings& pictureBefore = before;
  if (picture != pictureBefore) contentChanged();
  invalidate();
  host_.notify(AppEvent::Settings, {});
}

Result<> App::set(std::span<const SettingChange> changes) {
  const Settings before = settings();
  if (Result<> applied = settings_.change(changes); !applied) return applied;
  settingsChangedFrom(before);
  return {};
}

void App::set(const SettingInfo& info, double value) {
  const Settings before = settings();
  settings_.change(info, value);
  settingsChangedFrom(before);
}

void App::set(const Settings& settings) {
  if (settings == settings_.values()) return;
  for (const SettingInfo& info : settingsTable()) {
    if (info.get(settings) != info.get(settings_.values())) set(info, info.get(settings));
  }
}

Scene& App::editScene() {
  scene_.touch();
  holdsOwnWork_ = edited_ = true;
  contentChanged();
  return scene_;
}

void App::select(std::optional<int> object) {
  selection_ = object;
  invalidate();
}

Link App::link() const {
  Link link;
  if (lesson_) link.lesson = lesson_->name;
  link.sources = sources_;
  if (camera_ != scene_.camera) link.camera = camera_;
  if (clock_.time != 0) link.time = clock_.time;
  if (clock_.paused) link.paused = true;
  link.explained = explainedRay_;
  link.settings = changedSettings(settings(), baseSettings());
  return link;
}

void App::applyLink(const Link& link) {
  settings_.forgetChanges();
  // A link's settings were checked when it was read.
  (void)settings_.change(link.settings);
  camera_ = link.camera.value_or(scene_.camera);
  if (camera_.fov == 0) camera_.fov = scene_.camera.fov;
  exactFieldOfView_ = false;
  clock_ = {link.time.value_or(0), link.paused.value_or(prefersPaused_)};
  explainedRay_ = link.explained;
  if (link.explainedOffset) explainedRay_ = camera_.rayThrough(*link.explainedOffset + 0.5F, 1);
  explanation_.reset();
  explanationStale_ = true;
}

void App::reset() {
  applyLink(start_);
  changed(AppEvent::Settings);
  changed(AppEvent::View);
}

void App::setCamera(const Camera& camera) {
  if (camera == camera_ || !isUsable(camera)) return;
  camera_ = camera;
  changed(AppEvent::View);
}

View App::view() const {
  const vec4 insets = overlay_ != nullptr ? overlay_->insets() : vec4(0);
  View view;
  view.origin = vec2(insets);
  view.size = glm::max(surface_.points - view.origin - vec2(insets.z, insets.w), vec2(1));
  view.camera = exactFieldOfView_ ? camera_ : framedFor(camera_, view.aspect());
  return view;
}

void App::setPaused(bool paused) {
  prefersPaused_ = paused;
  if (pending_.link) pending_.link->paused = paused;
  if (paused == clock_.paused) return;
  clock_.paused = paused;
  continuous_ = false;
  explanationStale_ = true;
  changed(AppEvent::View);
}

void App::setTime(double seconds) {
  if (!std::isfinite(seconds) || seconds == clock_.time) return;
  clock_.time = seconds;
  explanationStale_ = true;
  changed(AppEvent::View);
}

void App::step(int steps) {
  setPaused(true);
  setTime(std::max(0.0, clock_.time + steps * Clock::kStep));
}

void App::clearExplanation() {
  if (!explainedRay_) return;
  explainedRay_.reset();
  explanation_.reset();
  invalidate();
  host_.notify(AppEvent::View, {});
}

void App::setControls(Controls controls) {
  controls_ = controls;
  invalidate();
}

void App::setShaderEdits(gl::ShaderSources::Edits edits) {
  shaders_.setEdits(std::move(edits));
  contentChanged();
}

void App::editShader(const std::string& path, std::optional<std::string> text) {
  gl::ShaderSources::Edits edits = shaders().edits;
  if (text) {
    edits[path] = std::move(*text);
  } else {
    edits.erase(path);
  }
  setShaderEdits(std::move(edits));
}

void App::say(std::string text, Message::Kind kind) {
  std::erase_if(messages_, [&](const Message& message) { return message.text == text; });
  if (messages_.size() == kMostMessages) dismiss(0);
  messages_.push_back({std::move(text), kind});
  invalidate();
}

void App::dismiss(std::size_t message) {
  messages_.erase(messages_.begin() + static_cast<std::ptrdiff_t>(message));
  invalidate();
}

void App::fail(const Error& error) {
  say(error.message, Message::Kind::Error);
  host_.notify(AppEvent::Failed, error.message);
}

}  // namespace mirrorball
