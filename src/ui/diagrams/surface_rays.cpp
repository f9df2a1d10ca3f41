// A ray at a surface, in its plane of incidence: reflection step by step, and Snell's law.
#include <algorithm>
#include <cmath>
#include <string_view>

#include "ui/diagrams/figure.hpp"

namespace mirrorball::ui {
namespace {

constexpr vec2 kHit{76, 61};
constexpr float kLength = 48;
constexpr float kColumn = 156;
constexpr vec2 kUp{0, -1};

/// Draws the surface, its normal and the arriving ray, which can be dragged.
void drawArrival(const Sketch& card, Settings& settings, vec2 incident) {
  card.fill({{12, kHit.y}, {128, 52}}, faded(ink::kReflected, 0.1F));
  card.line({12, kHit.y}, {140, kHit.y}, ink::kDim);
  card.arrow(kHit, kHit + kLength * kUp, ink::kNormal);
  card.text(kHit + kLength * kUp + vec2(6, 3), "N", ink::kNormal);
  const vec2 tail = kHit - kLength * incident;
  card.arrow(tail, kHit, ink::kIncident);
  card.text(tail + vec2(-12, 0), "I", ink::kIncident, kRight);
  swingKnob(card, kHit, kLength, settings.diagramAngle, ink::kIncident);
}

/// The share of unpolarised light that the surface reflects: Fresnel's equations.
float reflectance(float angle, float ior) {
  const float cosIn = std::cos(angle);
  const float cosOut = std::cos(std::asin(std::sin(angle) / ior));
  const float across = (cosIn - ior * cosOut) / (cosIn + ior * cosOut);
  const float along = (ior * cosIn - cosOut) / (ior * cosIn + cosOut);
  return (across * across + along * along) / 2;
}

void drawReflectanceCurve(const Sketch& card, float angle, float ior) {
  const Rectangle plot{{kColumn + 118, 50}, {74, 48}};
  drawGraph(
      card, plot, [&](float x) { return reflectance(x * glm::radians(89.9F), ior); },
      ink::kReflected);
  card.disc(onGraph(plot, 2 * angle / kPi, reflectance(angle, ior)), 2.6F, ink::kText);
  card.text(plot.min + vec2(5, 9), "F", ink::kReflected);
  card.text(plot.at({0, 1}) + vec2(0, 9), "0°", ink::kDim);
  card.text(plot.at({1, 1}) + vec2(0, 9), "90°", ink::kDim, kRight);
}

}  // namespace

void drawReflect(Board& board) {
  Settings& settings = board.frame.settings;
  const Sketch card = board.addCard();
  const float angle = glm::radians(settings.diagramAngle);
  const vec2 incident(std::sin(angle), std::cos(angle));
  const float along = glm::dot(kUp, incident);
  const int step = settings.diagramStep;
  drawArrival(card, settings, incident);

  const vec2 through = kHit + kLength * incident;
  const vec2 lift = -kLength * along * kUp;
  if (step >= 2) card.dashes(kHit, through, ink::kIncident, 1.2F);
  if (step == 2) card.arrow(through + lift, through, ink::kSampled);
  if (step >= 3) {
    card.arrow(through, through + lift, ink::kSampled);
    card.arrow(through + lift, through + 2.F * lift, ink::kSampled);
  }
  if (step == 4) {
    card.arrow(kHit, through + 2.F * lift, ink::kReflected);
    card.text(through + 2.F * lift + vec2(6, -2), "R", ink::kReflected);
  }

  const auto row = [&](int number, const char* words, std::string_view value, Color color) {
    const auto y = static_cast<float>(26 * number - 4);
    const float opacity = number <= step ? 1 : 0.3F;
    card.text({kColumn, y}, formatted("%d", number), faded(ink::kDim, opacity));
    card.text({kColumn + 14, y}, words, faded(color, opacity));
    if (number <= step) card.text({348, y}, value, ink::kText, kRight);
  };
  row(1, "I arrives", formatted("(%.2f, %.2f)", incident.x, along), ink::kIncident);
  row(2, "Its part along N", formatted("N·I = %.2f", along), ink::kSampled);
  row(3, "Take that away twice", formatted("(0, +%.2f)", -2 * along), ink::kSampled);
  row(4, "R = I − 2(N·I)N", formatted("(%.2f, %.2f)", incident.x, -along), ink::kReflected);
}

void drawSnell(Board& board) {
  Settings& settings = board.frame.settings;
  const Sketch card = board.addCard();
  const float ior = settings.materialIor;
  const float angle = glm::radians(settings.diagramAngle);
  const vec2 incident(std::sin(angle), std::cos(angle));
  drawArrival(card, settings, incident);
  card.dashes(kHit, kHit - kLength * kUp, ink::kRule);
  card.text({16, 104}, formatted("n = %.2f", ior), ink::kDim);

  const auto bent = [angle](float index) {
    return std::asin(std::sin(angle) / std::max(index, 1.F));
  };
  const auto drawBent = [&](float index, Color color, float width) {
    const vec2 direction(std::sin(bent(index)), std::cos(bent(index)));
    card.arrow(kHit, kHit + kLength * direction, color, width);
  };
  const float share = settings.glassFresnel ? reflectance(angle, ior) : 0;
  card.arc(kHit, 17, -kPi / 2 - angle, -kPi / 2, ink::kIncident);
  card.arc(kHit, 17, kPi / 2 - bent(ior), kPi / 2, ink::kSampled);
  if (share > 0) {
    card.arrow(kHit, kHit + kLength * incident * vec2(1, -1),
               faded(ink::kReflected, 0.5F + share / 2), 0.7F + 1.6F * share);
  }
  if (settings.materialDispersion > 0) {
    drawBent(ior - settings.materialDispersion / 2, rgb(0xFF6B5E), 0.9F);
    drawBent(ior + settings.materialDispersion / 2, rgb(0x6B8CFF), 0.9F);
    drawBent(ior, rgb(0x7BE07B), 0.9F);
  } else {
    drawBent(ior, ink::kSampled, 0.7F + 1.2F * (1 - share));
  }

  card.text({kColumn, 24}, formatted("sin %.0f° = %.2f sin %.1f°", settings.diagramAngle, ior,
                                     glm::degrees(bent(ior))));
  card.text({kColumn, 62}, formatted("%.1f%% is reflected", 100 * share), ink::kReflected);
  card.text({kColumn, 82}, formatted("%.1f%% goes in", 100 * (1 - share)), ink::kSampled);
  drawReflectanceCurve(card, angle, ior);
}

}  // namespace mirrorball::ui
