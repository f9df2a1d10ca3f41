// Sets a formula for the native window, much as TeX does: every part is a box on a baseline, and
// boxes are put beside, above or below one another. The same code measures and draws, so nothing
// is stored between the two.
#pragma once

#include <imgui.h>

#include <optional>
#include <string_view>

#include "core/math.hpp"
#include "ui/lessons/formula.hpp"

namespace mirrorball::ui {

/// The room that something takes along, above and below its baseline.
struct Extent {
  float width = 0;
  float ascent = 0;
  float descent = 0;
};

/// Where the left end of a baseline lies on the screen, and the colour to draw in.
struct Imprint {
  vec2 place{0};
  ImU32 color = 0;
};

// Without an imprint, these only measure.

Extent setWords(std::string_view words, ImFont* font, float size, bool slanted = false,
                std::optional<Imprint> imprint = {});
/// In the current font.
Extent setFormula(const FormulaPart& formula, float size, std::optional<Imprint> imprint = {});

}  // namespace mirrorball::ui
