// A rough surface's lobe in the plane of incidence: its terms, and what the shortcuts make of it.
#include <algorithm>
#include <cmath>

#include "ui/diagrams/figure.hpp"

namespace mirrorball::ui {
namespace {

constexpr vec2 kHit{84, 100};
constexpr float kReach = 72;

/// As in shaders/lib/brdf.glsl, but by angles from the normal, and for one channel of a typical
/// metal.
struct Microfacets {
  explicit Microfacets(const Settings& settings)
      : alpha(std::pow(std::max(settings.materialRoughness, 0.15F), 2.F)),
        f0(glm::mix(0.04F, 0.7F, settings.materialMetallic)) {}

  float distribution(float halfway) const {
    const float spread = 1 + std::pow(std::cos(halfway), 2.F) * (alpha * alpha - 1);
    return alpha * alpha / (kPi * spread * spread);
  }
  float fresnel(float angle) const { return f0 + (1 - f0) * std::pow(1 - std::cos(angle), 5.F); }
  float geometry(float eye, float light) const {
    const auto hidden = [&](float angle) { return std::hypot(1.F, alpha * std::tan(angle)); };
    return 2 / (hidden(eye) + hidden(light));
  }
  /// Times N.L. The light's angle counts toward the other side of the normal from the eye's.
  float lobe(float eye, float light) const {
    return distribution((light - eye) / 2) * fresnel((light + eye) / 2) * geometry(eye, light) /
           (4 * std::cos(eye));
  }

  float alpha;
  float f0;
};

/// Over the half circle around `middle`, and scaled so that its peak is as long as the eye's ray.
void drawLobe(const Sketch& card, FunctionRef<float(float angle)> lobe, Color color,
              float middle = 0) {
  const auto angleAt = [&](float share) { return middle + (share - 0.5F) * 0.999F * kPi; };
  float peak = 1e-9F;
  for (int step = 0; step <= 127; ++step)
    peak = std::max(peak, lobe(angleAt(static_cast<float>(step) / 127)));
  const auto point = [&](float share) {
    return kHit + kReach * lobe(angleAt(share)) / peak * fromUp(angleAt(share));
  };
  drawCurve(card, point, color);
}

/// Gives the angle in radians.
float drawEyeRay(const Sketch& card, Settings& settings) {
  const float angle = glm::radians(settings.diagramAngle);
  drawGround(card, kHit.y);
  card.dashes(kHit, kHit + kReach * fromUp(0), ink::kNormal, 0.8F);
  card.dashes(kHit, kHit + kReach * fromUp(angle), ink::kDim, 0.8F);
  card.arrow(kHit + 64.F * fromUp(-angle), kHit, ink::kIncident, 1.2F);
  swingKnob(card, kHit, 64, settings.diagramAngle, ink::kIncident);
  return angle;
}

}  // namespace

void drawLobes(Board& board) {
  const Sketch card = board.addCard();
  const Microfacets facets(board.frame.settings);
  const float eye = drawEyeRay(card, board.frame.settings);
  drawLobe(card, [&](float light) { return facets.lobe(eye, light); }, ink::kText);

  // Each term from 0 to 90 degrees, with a dot at its value for the mirror direction.
  const auto drawTerm = [&](float left, const char* name, Color color, float top, float at,
                            FunctionRef<float(float)> term) {
    const Rectangle area{{left, 32}, {50, 58}};
    drawGraph(card, area, [&](float x) { return term(0.999F * x * kPi / 2) / top; }, color);
    card.disc(onGraph(area, 2 * at / kPi, term(at) / top), 2.4F, ink::kText);
    card.text(area.at({0.5F, 0}) - vec2(0, 11), formatted("%s %.2f", name, term(at)), color,
              kCentered);
    card.text(area.at({0.5F, 1}) + vec2(0, 11), "0° to 90°", ink::kDim, kCentered);
  };
  drawTerm(180, "D", ink::kSampled, facets.distribution(0), 0,
           [&](float angle) { return facets.distribution(angle); });
  drawTerm(240, "F", ink::kReflected, 1, eye, [&](float angle) { return facets.fresnel(angle); });
  drawTerm(300, "G", ink::kNormal, 1, eye,
           [&](float angle) { return facets.geometry(angle, angle); });
}

void drawSplitSum(Board& board) {
  const Sketch card = board.addCard();
  const Microfacets facets(board.frame.settings);
  const float eye = drawEyeRay(card, board.frame.settings);
  const auto prefiltered = [&](float light) {
    return facets.distribution((light - eye) / 2) * std::max(std::cos(light - eye), 0.F);
  };
  drawLobe(card, [&](float light) { return facets.lobe(eye, light); }, ink::kNormal);
  drawLobe(card, prefiltered, ink::kSampled, eye);
  drawCaptions(card, {{formatted("The true lobe, seen at %.0f°", glm::degrees(eye)), ink::kNormal},
                      {"The prefiltered map’s lobe:", ink::kSampled},
                      {"that for 0°, turned to R", ink::kSampled}});
}

void drawGlossy(Board& board) {
  const Sketch card = board.addCard();
  constexpr float kWall = 160;
  const float spread = std::atan(2 * Microfacets(board.frame.settings).alpha) / 2;
  constexpr float kLean = 1.1F;
  float& share = board.frame.settings.diagramPlace;
  const vec2 near(kWall - 8, kHit.y);
  const vec2 far(50, kHit.y);
  const vec2 point = glm::mix(near, far, share);
  drawGround(card, kHit.y);
  card.line({kWall, kFigure.min.y}, {kWall, kHit.y}, ink::kDim, 2);
  const auto onWall = [&](float angle) {
    return vec2(kWall, std::clamp(point.y - (kWall - point.x) / std::tan(angle), 12.F, kHit.y));
  };
  card.arrow(point + 38.F * fromUp(-kLean), point, ink::kIncident, 1.2F);
  for (const float side : {-1.F, -0.5F, 0.F, 0.5F, 1.F})
    card.line(point, onWall(kLean + side * spread), faded(ink::kReflected, 0.7F), 0.8F);
  card.line(onWall(kLean - spread), onWall(kLean + spread), ink::kSampled, 3.4F);
  slideKnob(card, near, far, share, ink::kIncident);
  const float metres = (kWall - point.x) / 50 / std::sin(kLean);
  drawCaptions(
      card,
      {{formatted("The lobe is %.0f° wide.", glm::degrees(2 * spread)), ink::kReflected},
       {formatted("After %.2f m it blurs", metres)},
       {formatted("%.0f cm into one pixel.", 200 * metres * std::tan(spread)), ink::kSampled}});
}

}  // namespace mirrorball::ui
