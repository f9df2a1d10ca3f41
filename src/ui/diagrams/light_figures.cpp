// Amounts of light: on a screen, on a slanted surface, in a few numbers, and by random samples.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "ui/diagrams/figure.hpp"
#include "ui/diagrams/harmonics.hpp"

namespace mirrorball::ui {
namespace {

constexpr int kMostSamples = 128;

/// The mean of the first samples of an overcast sky's irradiance, over the true value.
std::array<float, kMostSamples> runningMeans(bool isUniform) {
  constexpr float kTruth = 7 * kPi / 9;
  std::array<float, kMostSamples> means{};
  std::uint32_t bits = 12;
  float sum = 0;
  for (std::size_t index = 0; index < means.size(); ++index) {
    bits = 1664525 * bits + 1013904223;
    const float random = (static_cast<float>(bits >> 8U) + 0.5F) / (1U << 24U);
    const float cosine = isUniform ? random : std::sqrt(random);
    const float density = (isUniform ? 0.5F : cosine) / kPi;
    sum += (1 + 2 * cosine) / 3 * cosine / density;
    means[index] = sum / static_cast<float>(index + 1) / kTruth;
  }
  return means;
}

}  // namespace

void drawToneCurve(Board& board) {
  const Sketch card = board.addCard();
  float& exposure = board.frame.settings.exposure;
  // Across are sixteen stops, with white in the middle.
  const auto radiance = [](float x) { return std::exp2(16 * x - 8); };
  const auto reinhard = [&](float x) { return radiance(x) / (1 + radiance(x)); };
  drawGraph(card, kFigure, radiance, ink::kWrong);
  drawGraph(card, kFigure, reinhard, ink::kReflected);
  const float before = (exposure + 8) / 16;
  float x = before;
  card.dashes(onGraph(kFigure, x, 0), onGraph(kFigure, x, 1), ink::kIncident, 0.8F);
  card.disc(onGraph(kFigure, x, reinhard(x)), 2.6F, ink::kText);
  slideKnob(card, kFigure.at({0, 1}), kFigure.at({1, 1}), x, ink::kIncident);
  if (x != before) exposure = std::round(32 * x) / 2 - 8;
  drawCaptions(card, {{formatted("Radiance 1, at %+.1f stops,", exposure), ink::kIncident},
                      {formatted("is exposed to %.3g.", radiance(before)), ink::kIncident},
                      {formatted("Clipped: %.2f", std::min(radiance(before), 1.F)), ink::kWrong},
                      {formatted("Reinhard: %.2f", reinhard(before)), ink::kReflected}});
}

void drawIrradiance(Board& board) {
  const Sketch card = board.addCard();
  constexpr vec2 kHit{100, 96};
  constexpr float kHalfBeam = 13;
  float& degrees = board.frame.settings.diagramAngle;
  const float angle = glm::radians(degrees);
  const float halfPatch = std::min(kHalfBeam / std::cos(angle), 72.F);
  drawGround(card, kHit.y);
  card.arrow(kHit, kHit + 60.F * fromUp(0), ink::kNormal, 1.2F);
  for (const float side : {-1.F, -0.5F, 0.F, 0.5F, 1.F}) {
    const vec2 start = kHit + 72.F * fromUp(-angle) + side * kHalfBeam * fromUp(kPi / 2 - angle);
    card.line(start, kHit + vec2(side * halfPatch, 0), faded(ink::kIncident, 0.7F), 0.8F);
  }
  card.line(kHit - vec2(halfPatch, 0), kHit + vec2(halfPatch, 0), ink::kSampled, 3);
  swingKnob(card, kHit, 72, degrees, ink::kIncident);
  drawCaptions(card,
               {{formatted("At %.0f° the same beam", degrees), ink::kIncident},
                {formatted("covers %.2f times the area,", 1 / std::cos(angle)), ink::kSampled},
                {"so each square metre gets"},
                {formatted("cos %.0f° = %.2f as much.", degrees, std::cos(angle))}});
}

void drawHarmonics(Board& board) {
  const Sketch card = board.addCard();
  const int bands = board.frame.settings.diagramBands;
  const auto truth = [](float x) { return std::max(std::cos(kPi * x), 0.F); };
  const auto kept = [&](float x) { return clampedCosine(std::cos(kPi * x), bands); };
  const auto height = [](float value) { return (value + 0.3F) / 1.45F; };
  card.line(onGraph(kFigure, 0, height(0)), onGraph(kFigure, 1, height(0)), ink::kRule, 0.7F);
  drawGraph(card, kFigure, [&](float x) { return height(truth(x)); }, ink::kIncident);
  drawGraph(card, kFigure, [&](float x) { return height(kept(x)); }, ink::kSampled);
  float& x = board.frame.settings.diagramPlace;
  card.dashes(onGraph(kFigure, x, 0), onGraph(kFigure, x, 1), ink::kDim, 0.8F);
  slideKnob(card, kFigure.at({0, 1}), kFigure.at({1, 1}), x, ink::kReflected);
  drawCaptions(card, {{formatted("A normal %.0f° from the sun", 180 * x)},
                      {formatted("really gets %.3f of its light.", truth(x)), ink::kIncident},
                      {formatted(bands > 1 ? "%d harmonics give %.3f." : "%d harmonic gives %.3f.",
                                 bands * bands, kept(x)),
                       ink::kSampled}});
}

void drawSampling(Board& board) {
  const Sketch card = board.addCard();
  float& x = board.frame.settings.diagramPlace;
  const auto indexAt = [](float share) { return static_cast<int>(share * (kMostSamples - 1)); };
  const std::array uniform = runningMeans(true);
  const std::array cosine = runningMeans(false);
  const auto height = [](float mean) { return 0.5F + 1.4F * (mean - 1); };
  card.dashes(kFigure.at({0, 0.5F}), kFigure.at({1, 0.5F}), ink::kDim, 0.8F);
  drawGraph(card, kFigure, [&](float at) { return height(uniform[indexAt(at)]); }, ink::kWrong);
  drawGraph(card, kFigure, [&](float at) { return height(cosine[indexAt(at)]); }, ink::kNormal);
  card.dashes(onGraph(kFigure, x, 0), onGraph(kFigure, x, 1), ink::kDim, 0.8F);
  slideKnob(card, kFigure.at({0, 1}), kFigure.at({1, 1}), x, ink::kIncident);
  drawCaptions(card,
               {{"An overcast sky’s irradiance,", ink::kDim},
                {formatted("from %d samples, is off by", indexAt(x) + 1)},
                {formatted("uniform: %+.1f%%", 100 * (uniform[indexAt(x)] - 1)), ink::kWrong},
                {formatted("cosine: %+.1f%%", 100 * (cosine[indexAt(x)] - 1)), ink::kNormal}});
}

}  // namespace mirrorball::ui
