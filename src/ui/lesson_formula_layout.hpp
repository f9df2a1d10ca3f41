// Sets a formula for the native window, much as TeX does: every part is a box on a baseline, and
// boxes are put beside, above or below one another.
#pragma once

#include <imgui.h>

#include <string>
#include <vector>

#include "app/lesson_text.hpp"
#include "core/math.hpp"

namespace mirrorball::ui {

/// Places are measured from the left end of the baseline, with y down.
struct TextBox {
  struct Run {
    std::string text;
    vec2 place{0};
    ImFont* font = nullptr;
    float size = 0;
    bool slanted = false;
  };

  float width = 0;
  float ascent = 0;
  float descent = 0;
  std::vector<Run> runs;
  std::vector<vec4> rules;  ///< Straight lines, from xy to zw.

  /// Grows to hold the other box too.
  void add(const TextBox& other, vec2 offset);
  void draw(vec2 baseline, ImU32 color) const;
};

TextBox layOutWords(const std::string& words, ImFont* font, float size, bool slanted = false);

/// The children of a Formula or an Equation, in the current font.
TextBox layOutFormula(const TextNode& formula, float size);

}  // namespace mirrorball::ui
