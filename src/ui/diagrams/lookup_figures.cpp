// How a direction or a pixel finds its place: in a cube, in a sphere map, in depth, in a mirror.
#include <algorithm>
#include <cmath>
#include <optional>

#include "ui/diagrams/chosen_direction.hpp"
#include "ui/diagrams/cube_drawing.hpp"
#include "ui/diagrams/figure.hpp"

namespace mirrorball::ui {

void drawSlice(Board& board) {
  const vec3 vector = chosenDirection(board.frame.settings);
  drawWorking(board, vector);
  const Sketch card = board.addCard();
  // The slice holds the major axis. X runs right, and Z down or else Y up.
  const int face = cubePointFromDirection(vector).face;
  const int axis = face / 2 == 1 ? 1 : 2;
  const vec2 unit = 27.F * vec2(1, axis == 1 ? -1 : 1);
  const vec2 center = kFigure.center();
  const float major = maxComponent(glm::abs(vector));
  const vec2 inSlice(vector.x, vector[axis]);
  card.outline({center - 27.F, vec2(54)}, ink::kDim);
  for (const float side : {-1.F, 1.F}) {
    card.dashes(center - 46.F * vec2(side, 1), center + 46.F * vec2(side, 1), ink::kRule, 0.8F);
    const int sign = side < 0 ? 1 : 0;
    card.text(center + vec2(side * 62, 0), faceName(sign), faceColor(0), kCentered);
    card.text(center + unit * vec2(0, side * 1.7F), faceName(2 * axis + sign), faceColor(2 * axis),
              kCentered);
  }
  const vec2 out(faceAxes(face)[2].x, faceAxes(face)[2][axis]);
  const vec2 along(out.y, out.x);
  card.line(center + unit * (out - along), center + unit * (out + along), faceColor(face), 2.4F);
  const vec2 onFace = center + unit * inSlice / major;
  const vec2 tip = center + unit * inSlice * std::min(1.F, 1.7F / major);
  card.dashes(center, onFace, ink::kSampled);
  card.arrow(center, tip, ink::kIncident);
  card.marker(onFace, ink::kSampled);
  if (const std::optional<vec2> pointer = card.handle(tip, ink::kIncident)) {
    vec3 dragged = vector;
    dragged.x = (*pointer - center).x / unit.x;
    dragged[axis] = (*pointer - center).y / unit.y;
    chooseDirection(board.frame.settings, dragged);
  }
  const vec3 divided = vector / major;
  drawCaptions(card,
               {{"The diagonals part the faces.", ink::kDim},
                {formatted("Divide by %.2f, and it ends", major)},
                {"on the face, at"},
                {formatted("(%.2f, %.2f, %.2f)", divided.x, divided.y, divided.z), ink::kSampled}});
}

void drawUnwrap(Board& board) {
  const Sketch card = board.addCard();
  constexpr float kRadius = 38;
  constexpr vec2 kCenter{74, 70};
  constexpr float kMapX = 164;
  float& share = board.frame.settings.diagramPlace;
  const float tilt = share * kPi / 2;
  const vec2 point = kCenter + kRadius * fromUp(kPi / 2 - tilt);
  card.circle(kCenter, kRadius, ink::kDim);
  card.line({kMapX, kCenter.y - kRadius}, {kMapX, kCenter.y + kRadius}, ink::kDim, 2);
  card.arrow({kMapX, point.y}, point, ink::kIncident, 1.2F);
  card.arrow(point, point + 22.F * fromUp(kPi / 2 - tilt), ink::kNormal, 1.2F);
  card.arrow(point, point + 32.F * fromUp(kPi / 2 - 2 * tilt), ink::kReflected);
  float height = std::sin(tilt);
  slideKnob(card, {kMapX, kCenter.y}, {kMapX, kCenter.y - kRadius}, height, ink::kIncident);
  if (height != std::sin(tilt)) share = std::round(200 * std::asin(height) / kPi) / 100;
  drawCaptions(
      card, {{formatted("%.0f%% of the way to the rim,", 100 * std::sin(tilt)), ink::kIncident},
             {formatted("N has turned by %.0f°", glm::degrees(tilt)), ink::kNormal},
             {formatted("and R by twice that: %.0f°", glm::degrees(2 * tilt)), ink::kReflected}});
}

void drawDepth(Board& board) {
  const Sketch card = board.addCard();
  constexpr vec2 kEye{20, 40};
  constexpr float kMetre = 36;
  constexpr float kFloor = 100;
  constexpr float kWall = 166;
  card.line({kFigure.min.x, kFloor}, {kWall, kFloor}, ink::kDim);
  card.line({kWall, 14}, {kWall, kFloor}, ink::kDim);
  const vec2 top = kEye + kMetre * vec2(1, -0.15F);
  const vec2 foot = kEye + kMetre * vec2(1, 1.2F);
  card.line(top, foot, ink::kRule, 2);
  float& share = board.frame.settings.diagramPlace;
  const vec2 ray = (glm::mix(top, foot, share) - kEye) / kMetre;
  const float reach = std::min(kWall - kEye.x, (kFloor - kEye.y) / std::max(ray.y, 1e-3F));
  const vec2 point = kEye + reach * ray;
  card.arrow(kEye, point, ink::kIncident, 1.2F);
  card.dashes(point, {point.x, 20}, ink::kSampled, 0.8F);
  card.arrow({kEye.x, 20}, {point.x, 20}, ink::kSampled, 1.1F);
  card.text(kEye + vec2(-4, 10), "E", ink::kIncident);
  slideKnob(card, top, foot, share, ink::kIncident);
  drawCaptions(
      card, {{formatted("The pixel’s ray r = (1, %.2f)", -ray.y), ink::kIncident},
             {formatted("Depth z = %.2f m", reach / kMetre), ink::kSampled},
             {formatted("P − E = z r = (%.2f, %.2f)", reach / kMetre, -reach * ray.y / kMetre)},
             {formatted("The distance is %.2f m.", reach * glm::length(ray) / kMetre), ink::kDim}});
}

void drawPlanar(Board& board) {
  const Sketch card = board.addCard();
  constexpr float kMirror = 61;
  constexpr vec2 kObject{150, 32};
  drawGround(card, kMirror);
  float& share = board.frame.settings.diagramPlace;
  const vec2 low(44, 56);
  const vec2 high(20, 16);
  const vec2 eye = glm::mix(low, high, share);
  const float height = kMirror - eye.y;
  const vec2 image(eye.x, kMirror + height);
  const vec2 point = glm::mix(image, kObject, height / (image.y - kObject.y));
  card.dashes(eye, image, ink::kRule, 0.8F);
  card.dashes(image, point, ink::kSampled);
  card.arrow(eye, point, ink::kIncident, 1.2F);
  card.arrow(point, kObject, ink::kReflected, 1.2F);
  card.disc(kObject, 5, ink::kNormal);
  card.disc(image, 3.4F, ink::kSampled);
  card.text(image + vec2(8, 5), "E′", ink::kSampled);
  slideKnob(card, low, high, share, ink::kIncident);
  drawCaptions(card, {{formatted("The eye is %.2f m above.", height / 25), ink::kIncident},
                      {"Its image is as far below,", ink::kSampled},
                      {"and sees the object along", ink::kSampled},
                      {"one straight line.", ink::kSampled}});
}

}  // namespace mirrorball::ui
