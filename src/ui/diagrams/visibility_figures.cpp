// What a point can see, in cross-section: a lamp, the sun, the sky, a light probe, other walls.
#include <algorithm>
#include <cmath>

#include "ui/diagrams/figure.hpp"

namespace mirrorball::ui {
namespace {

constexpr float kFloor = 100;

}  // namespace

void drawAcne(Board& board) {
  const Sketch card = board.addCard();
  constexpr int kTexels = 5;
  constexpr float kTexel = 27;
  constexpr float kSlope = 0.4F;
  constexpr vec2 kStart{14, 46};
  float& bias = board.frame.settings.shadowsBias;
  const float lift = std::min(bias, 2.F) * kSlope * kTexel;
  const auto surface = [&](float x) { return kStart + vec2(x, kSlope * x); };
  // The light comes from above, so a point is shadowed where it lies below the stored depth.
  const float litShare = std::min(0.5F + lift / (kSlope * kTexel), 1.F);
  for (int texel = 0; texel < kTexels; ++texel) {
    const float left = kTexel * static_cast<float>(texel);
    const vec2 middle = surface(left + kTexel / 2);
    card.arrow({middle.x, 10}, {middle.x, 22}, ink::kIncident, 0.9F);
    card.line(middle - vec2(kTexel / 2, 0), middle + vec2(kTexel / 2, 0), ink::kReflected, 1.2F);
    card.line(surface(left), surface(left + kTexel), ink::kIncident, 2);
    if (litShare < 1)
      card.line(surface(left + litShare * kTexel), surface(left + kTexel), ink::kWrong, 3);
  }
  card.dashes(surface(0) - vec2(0, lift), surface(kTexels * kTexel) - vec2(0, lift), ink::kText,
              0.8F);
  const float before = bias / 2;
  float share = before;
  card.line({164, kFloor}, {164, 30}, ink::kRule);
  slideKnob(card, {164, kFloor}, {164, 30}, share, ink::kNormal);
  if (share != before) bias = 2 * share;
  drawCaptions(card, {{"One depth for each texel", ink::kReflected},
                      {formatted("Points are lifted by %.2f.", bias)},
                      {formatted("%.0f%% of them lie too deep.", 100 * (1 - litShare)),
                       litShare < 1 ? ink::kWrong : ink::kNormal}});
}

void drawPenumbra(Board& board) {
  const Sketch card = board.addCard();
  constexpr float kDrawnSpread = 0.25F;
  constexpr float kSunDegrees = 0.53F;
  float& share = board.frame.settings.diagramPlace;
  const vec2 low(96, kFloor - 4);
  const vec2 high(96, 34);
  const vec2 edge = glm::mix(low, high, share);
  const float height = kFloor - edge.y;
  drawGround(card, kFloor);
  for (const float side : {-kDrawnSpread, kDrawnSpread})
    card.line(edge + (edge.y - 12) * vec2(side, -1), edge - height * vec2(side, -1), ink::kIncident,
              0.8F);
  card.line({kFigure.min.x, edge.y}, edge, ink::kText, 3);
  const vec2 half(kDrawnSpread * height, 0);
  card.line(vec2(edge.x, kFloor) - half, vec2(edge.x, kFloor) + half, ink::kSampled, 3);
  slideKnob(card, low, high, share, ink::kIncident);
  const float metres = height / 10;
  drawCaptions(card, {{formatted("An edge %.1f m up,", metres)},
                      {formatted("under a sun %.2f° wide,", kSunDegrees), ink::kIncident},
                      {formatted("blurs over %.1f cm.", 100 * metres * glm::radians(kSunDegrees)),
                       ink::kSampled},
                      {"The angle is drawn larger.", ink::kDim}});
}

void drawOcclusion(Board& board) {
  const Sketch card = board.addCard();
  constexpr vec2 kTop{30, 44};
  constexpr int kRays = 16;
  float& share = board.frame.settings.diagramPlace;
  const vec2 near(kTop.x + 2, kFloor);
  const vec2 far(140, kFloor);
  const vec2 point = glm::mix(near, far, share);
  const float edge = -std::atan2(point.x - kTop.x, kFloor - kTop.y);
  drawGround(card, kFloor);
  card.fill({{kFigure.min.x, kTop.y}, {kTop.x - kFigure.min.x, kFloor - kTop.y}}, ink::kRule);
  card.dashes(point, kTop, ink::kDim, 0.8F);
  for (int ray = 0; ray < kRays; ++ray) {
    // Even steps of the sine give each ray the same share of the cosine-weighted sky.
    const float angle = std::asin((2 * static_cast<float>(ray) + 1) / kRays - 1);
    const float length = angle < edge ? std::min((kTop.x - point.x) / std::sin(angle), 34.F) : 34;
    card.line(point, point + length * fromUp(angle), angle < edge ? ink::kWrong : ink::kReflected,
              0.9F);
  }
  slideKnob(card, near, far, share, ink::kIncident);
  drawCaptions(card,
               {{formatted("The wall rises %.0f° high.", 90 + glm::degrees(edge)), ink::kWrong},
                {"The open share, by cosine:"},
                {formatted("A = %.2f", (1 - std::sin(edge)) / 2), ink::kReflected}});
}

void drawLightProbes(Board& board) {
  const Sketch card = board.addCard();
  constexpr vec2 kDark{28, 56};
  constexpr vec2 kLit{156, 56};
  constexpr float kWallShare = 0.7F;
  float& share = board.frame.settings.diagramPlace;
  const bool isInside = share < kWallShare;
  const vec2 from(kDark.x, kFloor);
  const vec2 to(kLit.x, kFloor);
  const vec2 point = glm::mix(from, to, share);
  const float wall = glm::mix(kDark.x, kLit.x, kWallShare);
  drawGround(card, kFloor);
  card.line({wall, 22}, {wall, kFloor}, ink::kText, 3);
  card.line({kFigure.min.x, 22}, {wall, 22}, ink::kText, 3);
  card.line(point, isInside ? kDark : kLit, ink::kNormal, 1.2F);
  card.dashes(point, isInside ? kLit : kDark, ink::kWrong);
  card.disc(kDark, 7, ink::kRule);
  card.disc(kLit, 7, ink::kIncident);
  slideKnob(card, from, to, share, ink::kReflected);
  drawCaptions(card, {{"Probes hold 0 and 1.", ink::kDim},
                      {formatted("By distance alone: %.2f", share), ink::kWrong},
                      {formatted("Without the hidden one: %d", isInside ? 0 : 1), ink::kNormal}});
}

void drawPaths(Board& board) {
  const Sketch card = board.addCard();
  constexpr float kAlbedo = 0.7F;
  const Rectangle room{{14, 14}, {156, 94}};
  const vec2 lamp = room.at({0.5F, 0.06F});
  card.outline(room, ink::kDim);
  card.line(lamp - vec2(14, 0), lamp + vec2(14, 0), ink::kIncident, 3);
  float& share = board.frame.settings.diagramPlace;
  const vec2 top = room.at({0.2F, 0.3F});
  const vec2 foot = room.at({0.2F, 0.9F});
  vec2 point = room.at({0.04F, 0.45F});
  vec2 direction = glm::normalize(glm::mix(top, foot, share) - point + vec2(0, 0.01F));
  const int bounces = std::min(board.frame.settings.pathBounces, 5);
  for (int bounce = 0; bounce < std::max(bounces, 1); ++bounce) {
    const vec2 toWalls =
        glm::max((room.min - point) / direction, (room.at(vec2(1)) - point) / direction);
    const vec2 hit = point + 0.999F * std::min(toWalls.x, toWalls.y) * direction;
    const float strength = std::pow(kAlbedo, static_cast<float>(bounce));
    card.arrow(point, hit, faded(ink::kReflected, 0.3F + 0.7F * strength), 0.6F + strength);
    if (bounce < bounces) card.dashes(hit, lamp, faded(ink::kIncident, strength), 0.8F);
    const float inward =
        toWalls.x < toWalls.y ? std::copysign(kPi / 2, -direction.x) : (direction.y > 0 ? 0 : kPi);
    // Any number that looks random will do, as long as the knob changes it smoothly.
    direction = fromUp(inward + std::sin(2.4F * static_cast<float>(bounce) + 3 * share + 0.5F));
    point = hit;
  }
  slideKnob(card, top, foot, share, ink::kReflected);
  drawCaptions(card, {{"At each wall, ask the lamp,", ink::kIncident},
                      {"then go on at random.", ink::kReflected},
                      {formatted("Walls of albedo %.1f leave", kAlbedo)},
                      {formatted("%.0f%% after %d of them.",
                                 100 * std::pow(kAlbedo, static_cast<float>(bounces)), bounces)}});
}

}  // namespace mirrorball::ui
