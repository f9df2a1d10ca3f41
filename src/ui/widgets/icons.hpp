// The few icons, drawn as shapes so that they are sharp at any size.
#pragma once

#include <cstdint>

#include "ui/widgets/style.hpp"

namespace mirrorball::ui {

enum class Icon : std::uint8_t {
  Play,
  Pause,
  Step,
  Reset,
  Undo,
  Redo,
  More,
  Close,
  Down,
  Right,
  Left
};

/// About one em across.
void drawIcon(Icon icon, vec2 center, ImU32 color);

}  // namespace mirrorball::ui
