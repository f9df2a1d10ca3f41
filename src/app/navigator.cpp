#include "app/navigator.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

#include "scene/graph/camera_motion.hpp"

namespace mirrorball {
namespace {

constexpr float kTapSlack = 5;  // Points that a press may wander and still be a tap.
constexpr float kOrbitPerHeight = 1.2F * kPi;
constexpr float kZoomPerNotch = 0.12F;
constexpr float kKeyPress = 0.06F;  // Seconds of motion that even the briefest press gives.

struct SteeringKey {
  std::string_view name;
  std::array<float, 2> turn;    // Right, down.
  std::array<float, 3> travel;  // Right, up, forward.
  bool flyOnly = false;
};

constexpr std::array<SteeringKey, 12> kKeys{{{"ArrowLeft", {-1, 0}, {}},
                                             {"ArrowRight", {1, 0}, {}},
                                             {"ArrowUp", {0, -1}, {}},
                                             {"ArrowDown", {0, 1}, {}},
                                             {"+", {}, {0, 0, 1}},
                                             {"-", {}, {0, 0, -1}},
                                             {"w", {}, {0, 0, 1}, true},
                                             {"s", {}, {0, 0, -1}, true},
                                             {"a", {}, {-1, 0, 0}, true},
                                             {"d", {}, {1, 0, 0}, true},
                                             {"q", {}, {0, -1, 0}, true},
                                             {"e", {}, {0, 1, 0}, true}}};

/// Shift may change a key's name between its press and its release.
bool isKey(std::string_view key, std::string_view name) {
  if (key == "=") key = "+";
  if (key == "_") key = "-";
  if (key.size() != 1 || name.size() != 1) return key == name;
  return std::tolower(static_cast<unsigned char>(key[0])) == name[0];
}

Camera approached(const Camera& camera, CameraMode mode, float amount) {
  return mode == CameraMode::Fly ? flown(camera, {0, 0, amount})
                                 : dollied(camera, std::exp(-amount));
}

}  // namespace

Navigator::Outcome Navigator::input(const InputEvent& event, const Camera& camera, CameraMode mode,
                                    const View& view) {
  if (const auto* moved = std::get_if<PointerEvent>(&event)) {
    return pointer(*moved, camera, mode, view);
  }
  if (const auto* pressed = std::get_if<KeyEvent>(&event)) return key(*pressed, camera, mode);
  if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
    const float notches = std::clamp(wheel->notches.y, -8.F, 8.F);
    return {notches != 0 ? approached(camera, mode, kZoomPerNotch * notches) : camera, true};
  }
  if (std::holds_alternative<BlurEvent>(event)) *this = {};
  return {camera};
}

Navigator::Outcome Navigator::pointer(const PointerEvent& event, const Camera& camera,
                                      CameraMode mode, const View& view) {
  int contact = 0;
  while (contact < contactCount_ && contacts_[contact].id != event.id) ++contact;
  const bool known = contact < contactCount_;

  if (event.phase == PointerPhase::Down && contact < 2) {
    if (!known) ++contactCount_;
    const bool pans = event.button != Button::Left || event.modifiers.shift;
    contacts_[contact] = {event.id, event.position, pans};
    dragged_ = contactCount_ > 1 || pans;
    return {camera, true};
  }
  if (!known || event.phase == PointerPhase::Leave) return {camera};
  if (event.phase == PointerPhase::Move) {
    return {drag(contact, event.position, camera, mode, view), true};
  }
  contacts_[contact] = contacts_[--contactCount_];
  const bool tapped = event.phase == PointerPhase::Up && !dragged_;
  return {camera, true, tapped ? std::optional(event.position) : std::nullopt};
}

Camera Navigator::drag(int contact, vec2 position, Camera camera, CameraMode mode,
                       const View& view) {
  const vec2 from = contacts_[contact].position;
  if (from == position || (!dragged_ && glm::distance(from, position) < kTapSlack)) return camera;
  dragged_ = true;
  contacts_[contact].position = position;
  // The shorter side spans the camera's field of view.
  const vec2 offset = (position - from) / std::min(view.size.x, view.size.y);

  if (contactCount_ == 2) {
    const vec2 other = contacts_[1 - contact].position;
    const float spread =
        std::max(glm::distance(position, other), 1.F) / std::max(glm::distance(from, other), 1.F);
    return approached(panned(camera, 0.5F * offset), mode, std::log(spread));
  }
  if (contacts_[contact].pans) return panned(camera, offset);
  return mode == CameraMode::Fly ? turned(camera, offset * glm::radians(camera.fov))
                                 : orbited(camera, offset * kOrbitPerHeight);
}

Navigator::Outcome Navigator::key(const KeyEvent& event, const Camera& camera, CameraMode mode) {
  shift_ = event.modifiers.shift;
  const auto found = std::ranges::find_if(
      kKeys, [&](const SteeringKey& key) { return isKey(event.key, key.name); });
  if (found == kKeys.end()) return {camera};
  const std::uint32_t bit = 1U << static_cast<unsigned>(found - kKeys.begin());
  const bool held = (heldKeys_ & bit) != 0;
  if (!event.down) {
    heldKeys_ &= ~bit;
    return {camera, held};
  }
  // Control with plus or minus is the browser's zoom.
  if (event.modifiers.control || event.modifiers.alt) return {camera};
  if (found->flyOnly && mode != CameraMode::Fly) return {camera};
  heldKeys_ |= bit;
  return {held ? camera : steered(camera, mode, kKeyPress), true};
}

Camera Navigator::steered(const Camera& camera, CameraMode mode, float seconds) const {
  if (heldKeys_ == 0 || seconds <= 0) return camera;
  vec2 turn{0};
  vec3 travel{0};
  for (unsigned i = 0; i < kKeys.size(); ++i) {
    if ((heldKeys_ >> i & 1U) == 0) continue;
    turn += vec2(kKeys[i].turn[0], kKeys[i].turn[1]);
    travel += vec3(kKeys[i].travel[0], kKeys[i].travel[1], kKeys[i].travel[2]);
  }
  seconds = std::min(seconds, 0.25F);
  if (mode == CameraMode::Fly) {
    return flown(turned(camera, -1.2F * seconds * turn), (shift_ ? 1.8F : 0.6F) * seconds * travel);
  }
  const Camera moved =
      shift_ ? panned(camera, -0.6F * seconds * turn) : orbited(camera, -1.4F * seconds * turn);
  return approached(moved, mode, 1.2F * seconds * travel.z);
}

}  // namespace mirrorball
