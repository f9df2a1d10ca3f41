// The parts of a figure: a card with a drawing on its left, a knob to drag, and words on its right.
#pragma once

#include <initializer_list>
#include <string_view>

#include "core/function_ref.hpp"
#include "ui/diagrams/board.hpp"

namespace mirrorball::ui {

/// Where the drawing lies on the card.
inline constexpr Rectangle kFigure{{12, 12}, {160, 98}};

/// The unit vector at an angle from straight up, clockwise, in radians.
vec2 fromUp(float angle);

/// Through the points for shares from 0 to 1.
void drawCurve(const Sketch& card, FunctionRef<vec2(float share)> point, Color color,
               float width = 1.4F);
/// A graph that fills `area`. Both axes run from 0 to 1, and what lies beyond is cut off.
void drawGraph(const Sketch& card, Rectangle area, FunctionRef<float(float x)> height, Color color);
vec2 onGraph(Rectangle area, float x, float y);
/// Across the figure, with what is below it shaded.
void drawGround(const Sketch& card, float y);

/// A knob that slides between two points, to hundredths. Gives its place.
vec2 slideKnob(const Sketch& card, vec2 from, vec2 to, float& share, Color color);
/// A knob that swings left from straight above `pivot`, to whole degrees.
void swingKnob(const Sketch& card, vec2 pivot, float radius, float& degrees, Color color);

struct Caption {
  std::string_view words;
  Color color = ink::kText;
};

/// Up to five lines.
void drawCaptions(const Sketch& card, std::initializer_list<Caption> lines);

}  // namespace mirrorball::ui
