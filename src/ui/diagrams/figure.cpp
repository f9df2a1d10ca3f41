#include "ui/diagrams/figure.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <initializer_list>
#include <optional>

namespace mirrorball::ui {

vec2 fromUp(float angle) { return {std::sin(angle), -std::cos(angle)}; }

void drawCurve(const Sketch& card, FunctionRef<vec2(float share)> point, Color color, float width) {
  std::array<vec2, 128> points{};
  for (std::size_t index = 0; index < points.size(); ++index)
    points[index] = point(static_cast<float>(index) / (points.size() - 1));
  card.path(points, color, width);
}

vec2 onGraph(Rectangle area, float x, float y) {
  return area.at(glm::clamp(vec2(x, 1 - y), 0.F, 1.F));
}

void drawGraph(const Sketch& card, Rectangle area, FunctionRef<float(float x)> height,
               Color color) {
  card.outline(area, ink::kRule, 0.7F);
  drawCurve(card, [&](float x) { return onGraph(area, x, height(x)); }, color);
}

void drawGround(const Sketch& card, float y) {
  const vec2 end = kFigure.at(vec2(1));
  card.fill({{kFigure.min.x, y}, {kFigure.size.x, end.y - y}}, faded(ink::kReflected, 0.1F));
  card.line({kFigure.min.x, y}, {end.x, y}, ink::kDim);
}

vec2 slideKnob(const Sketch& card, vec2 from, vec2 to, float& share, Color color) {
  const vec2 way = to - from;
  const vec2 place = from + std::clamp(share, 0.F, 1.F) * way;
  if (const std::optional<vec2> pointer = card.handle(place, color)) {
    const float along = glm::dot(*pointer - from, way) / glm::dot(way, way);
    share = std::round(100 * std::clamp(along, 0.F, 1.F)) / 100;
  }
  return place;
}

void swingKnob(const Sketch& card, vec2 pivot, float radius, float& degrees, Color color) {
  const vec2 place = pivot + radius * fromUp(-glm::radians(degrees));
  if (const std::optional<vec2> pointer = card.handle(place, color)) {
    const vec2 back = pivot - *pointer;
    degrees = std::clamp(std::round(glm::degrees(std::atan2(back.x, back.y))), 0.F, 89.F);
  }
}

void drawCaptions(const Sketch& card, std::initializer_list<Caption> lines) {
  constexpr float kLeading = 19;
  float y = (Board::kCardHeight - kLeading * static_cast<float>(lines.size() - 1)) / 2;
  for (const Caption& line : lines) {
    card.text({184, y}, line.words, line.color);
    y += kLeading;
  }
}

}  // namespace mirrorball::ui
