// Lines, arrows, words and pictures on a Dear ImGui draw list. A sketch has its own units, with y
// down, so that one drawing suits a phone and a projector.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/math.hpp"
#include "ui/widgets/words.hpp"

struct ImVec2;

namespace mirrorball::ui {

using Color = std::uint32_t;

/// From 0xRRGGBB to Dear ImGui's order.
constexpr Color rgb(std::uint32_t hex) {
  return 0xFF000000U | (hex >> 16U) | (hex & 0xFF00U) | ((hex & 0xFFU) << 16U);
}

constexpr Color faded(Color color, float opacity) {
  return (color & 0xFFFFFFU) | (static_cast<Color>(opacity * 255) << 24U);
}

/// Diagrams lie over the picture, so they are dark in either theme.
namespace ink {
inline constexpr Color kPaper = rgb(0x10141C);
inline constexpr Color kText = rgb(0xF2F4F8);
inline constexpr Color kDim = rgb(0xA9B2C2);
inline constexpr Color kRule = rgb(0x4A5365);
inline constexpr Color kIncident = rgb(0xFFC857);
inline constexpr Color kNormal = rgb(0x7BE0A4);
inline constexpr Color kReflected = rgb(0x62C9FF);
inline constexpr Color kSampled = rgb(0xFF8AD0);
inline constexpr Color kWrong = rgb(0xFF8272);
}  // namespace ink

/// Which point of a text lies at the place given for it.
inline constexpr vec2 kLeft{0, 0.5F};
inline constexpr vec2 kCentered{0.5F, 0.5F};
inline constexpr vec2 kRight{1, 0.5F};

struct Rectangle {
  vec2 min{0};
  vec2 size{0};

  vec2 at(vec2 uv) const { return min + uv * size; }
  vec2 center() const { return at(vec2(0.5F)); }
};

struct TexturedPoint {
  vec2 position;
  vec2 uv;
};

class Sketch {
 public:
  static constexpr float kTextSize = 13;

  /// `scale` is Dear ImGui's units to one of the sketch's.
  Sketch(vec2 origin, float scale) : origin_(origin), scale_(scale) {}

  /// One that starts at `place`, and whose unit is `unit` of this one's.
  Sketch movedTo(vec2 place, float unit = 1) const {
    return {origin_ + place * scale_, unit * scale_};
  }
  float scale() const { return scale_; }

  void line(vec2 from, vec2 to, Color color, float width = 1) const;
  void dashes(vec2 from, vec2 to, Color color, float width = 1) const;
  void arrow(vec2 from, vec2 to, Color color, float width = 1.6F) const;
  void path(std::span<const vec2> points, Color color, float width = 1) const;
  /// Angles are in radians, clockwise from the right.
  void arc(vec2 center, float radius, float from, float to, Color color) const;
  void circle(vec2 center, float radius, Color color, float width = 1) const;
  void disc(vec2 center, float radius, Color color) const;
  /// A ring that shows on any picture.
  void marker(vec2 center, Color color) const;
  void fill(Rectangle area, Color color, float rounding = 0) const;
  void outline(Rectangle area, Color color, float width = 1, float rounding = 0) const;

  void text(vec2 place, std::string_view words, Color color = ink::kText,
            vec2 anchor = kLeft) const;
  /// Centred text on a dark pill, for use over pictures.
  void tag(vec2 center, std::string_view words, Color color = ink::kText) const;

  void picture(Rectangle area, unsigned texture, bool mirrored = false) const;
  void roundPicture(Rectangle area, unsigned texture) const;
  /// Every four points are the corners of one quad.
  void quads(std::span<const TexturedPoint> corners, unsigned texture, Color tint) const;

  /// Draws a knob, and gives the pointer's place while that is dragged.
  std::optional<vec2> handle(vec2 center, Color color) const;

 private:
  ImVec2 onScreen(vec2 point) const;

  vec2 origin_;
  float scale_;
};

}  // namespace mirrorball::ui
