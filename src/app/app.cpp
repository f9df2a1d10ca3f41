#include "app/app.hpp"

#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <variant>

#include "scene/graph/picking.hpp"

namespace mirrorball {
namespace {

double secondsNow() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// Whether what a page shows around the picture, such as the lesson's text, is out of date.
bool isElsewhere(const Document& a, const Document& b) {
  return a.lesson != b.lesson || a.content->draft != b.content->draft ||
         a.content->sources != b.content->sources || a.scene().sky != b.scene().sky;
}

}  // namespace

void App::run(const Command& command) {
  const Document before = document();
  history_.apply(command, secondsNow());
  if (!command.label.empty()) keeper.follow(before, command.kind);
  announceChangesFrom(before, command.kind);
  if (!command.label.empty()) announceWork();
}

void App::arrive(const Command& command, std::span<const Command> afterwards,
                 std::span<const std::string> warnings) {
  // What was said before there was a scene has not been seen yet.
  if (document().hasScene()) messages.clear();
  run(command);
  for (const Command& later : afterwards) run(later);
  std::string lines;
  for (const std::string& warning : warnings) {
    messages.add({warning, Message::Kind::Warning});
    lines += warning + "\n";
  }
  host.notify(AppEvent::Loaded, lines);
}

void App::undo() { travel(&History::undo); }

void App::redo() { travel(&History::redo); }

void App::travel(void (History::*step)()) {
  loader.cancel();
  const Document before = document();
  (history_.*step)();
  keeper.follow(before, Command::Kind::Edit);
  announceChangesFrom(before, Command::Kind::Edit);
  announceWork();
  if (isElsewhere(before, document())) host.notify(AppEvent::Loaded, {});
}

void App::changeThroughoutHistory(const std::function<void(Document&)>& change) {
  const Document before = document();
  history_.changeEverywhere(change);
  announceChangesFrom(before, Command::Kind::Typing);
  announceWork();
}

void App::announceChangesFrom(const Document& before, Command::Kind kind) {
  const Document& now = document();
  if (now.content->draft != before.content->draft ||
      now.scene().objects.size() < before.scene().objects.size()) {
    selection_.reset();
  }
  display.follow(before, kind == Command::Kind::Typing);
  if (now.settings.values() != before.settings.values()) host.notify(AppEvent::Settings, {});
  if (now.viewpoint != before.viewpoint) host.notify(AppEvent::View, {});
  if (now.usesShippedShaders != before.usesShippedShaders) announceWork();
}

void App::announceWork() {
  banners_ = bannersFor(*this, document().content->draft != draftWithoutOffer_);
  display.invalidate();
  host.notify(AppEvent::Work, {});
}

void App::pressBanner(std::size_t index) {
  if (index >= banners_.size() || !banners_[index].press) return;
  // Pressing it makes the banners anew.
  const std::function<void(App&)> press = banners_[index].press;
  press(*this);
}

void App::dismissBanner() {
  draftWithoutOffer_ = document().content->draft;
  announceWork();
}

void App::select(std::optional<int> object) {
  selection_ = object;
  display.invalidate();
}

bool App::input(const InputEvent& event) {
  if (display.overlayTakes(event)) return true;
  if (!document().hasScene()) return false;
  if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && shortcut(*key))
    return true;
  const Navigator::Outcome outcome =
      display.navigator.input(event, camera(), settings().cameraMode, display.view());
  if (outcome.camera != camera()) run(command::moveCamera(outcome.camera));
  if (outcome.tap) tap(*outcome.tap);
  return outcome.used;
}

bool App::shortcut(const KeyEvent& event) {
  if (!event.down || event.modifiers.alt) return false;
  if (event.modifiers.control) {
    const bool isZ = event.key == "z" || event.key == "Z";
    if (!isZ && event.key != "y") return false;
    isZ && !event.modifiers.shift ? undo() : redo();
  } else if (event.key == " ") {
    run(command::setPaused(!clock().paused));
  } else if (event.key == "." || event.key == ",") {
    run(command::step(event.key == "." ? 1 : -1));
  } else if (event.key == "r" || event.key == "R") {
    run(command::reset());
  } else if (event.key == "Enter") {
    const View area = display.view();
    tap(area.origin + 0.5F * area.size);
  } else if (event.key == "Escape" &&
             (document().viewpoint.explained || selection_ || loader.loading())) {
    loader.cancel();
    run(command::explain(std::nullopt));
    select(std::nullopt);
  } else {
    return false;
  }
  return true;
}

void App::tap(vec2 position) {
  const Ray ray = display.view().rayThrough(position);
  const std::optional<Pick> picked = pick(scene(), clock().time, ray);
  if (settings().uiPanel == UiPanel::Scene) {
    select(picked ? std::optional(picked->object) : std::nullopt);
  } else {
    // Only the renderer knows whether that is a reflector, so the next frame asks it.
    run(command::explain(picked ? std::optional(ray) : std::nullopt));
  }
}

}  // namespace mirrorball
