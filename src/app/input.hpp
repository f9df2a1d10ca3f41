// What a user does, in terms that no platform owns. Positions are in points (CSS pixels) from the
// surface's top left corner.
#pragma once

#include <cstdint>
#include <string_view>
#include <variant>

#include "core/math.hpp"

namespace mirrorball {

struct Modifiers {
  bool shift = false;
  bool control = false;  ///< Or Command.
  bool alt = false;
};

enum class PointerPhase : std::uint8_t { Down, Move, Up, Cancel, Leave };
enum class Button : std::uint8_t { Left, Right, Middle };

/// A mouse, a pen or one finger. Two fingers pinch and pan.
struct PointerEvent {
  PointerPhase phase = PointerPhase::Move;
  vec2 position{0};
  int id = 0;
  Button button = Button::Left;
  bool touch = false;
  Modifiers modifiers;
};

struct WheelEvent {
  vec2 notches{0};  ///< +y is away from the user: zoom in, scroll up.
  Modifiers modifiers;
};

struct KeyEvent {
  /// As the web's KeyboardEvent.key names it: "a", "+", " ", "ArrowLeft", "Escape".
  std::string_view key;
  bool down = true;
  Modifiers modifiers;
};

struct TextEvent {
  char32_t character = 0;
};

/// Keys and buttons that were held will send no release.
struct BlurEvent {};

using InputEvent = std::variant<PointerEvent, WheelEvent, KeyEvent, TextEvent, BlurEvent>;

}  // namespace mirrorball
