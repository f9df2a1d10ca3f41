// Who gets an event: the overlay, then the shortcuts, then the camera.
#include <optional>
#include <variant>

#include "app/app.hpp"
#include "scene/picking.hpp"

namespace mirrorball {

bool App::input(const InputEvent& event) {
  if (overlay_ != nullptr && overlay_->input(event)) return true;
  if (!hasScene_) return false;
  if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && shortcut(*key)) {
    return true;
  }
  const Navigator::Outcome outcome =
      navigator_.input(event, camera_, settings().cameraMode, view());
  setCamera(outcome.camera);
  if (outcome.tap) tap(*outcome.tap);
  return outcome.used;
}

bool App::shortcut(const KeyEvent& event) {
  if (!event.down || event.modifiers.control || event.modifiers.alt) return false;
  if (event.key == " ") {
    setPaused(!clock_.paused);
  } else if (event.key == "." || event.key == ",") {
    step(event.key == "." ? 1 : -1);
  } else if (event.key == "r" || event.key == "R") {
    reset();
  } else if (event.key == "Enter") {
    const View area = view();
    tap(area.origin + 0.5F * area.size);
  } else if (event.key == "Escape" && (explainedRay_ || selection_ || loading_)) {
    cancelLoad();
    clearExplanation();
    select(std::nullopt);
  } else {
    return false;
  }
  return true;
}

void App::tap(vec2 position) {
  const Ray ray = view().rayThrough(position);
  const std::optional<Pick> picked = pick(scene_, clock_.time, ray);
  if (settings().uiPanel == UiPanel::Scene) {
    select(picked ? std::optional(picked->object) : std::nullopt);
    return;
  }
  clearExplanation();
  if (!picked) return;
  // Only the renderer knows whether that is a reflector, so the next frame asks it.
  explainedRay_ = ray;
  explanationStale_ = true;
  invalidate();
}

}  // namespace mirrorball
