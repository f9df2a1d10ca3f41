// Plans, seen from above, of where a reflected ray goes and where a probe is read for it.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "ui/diagrams/figure.hpp"

namespace mirrorball::ui {
namespace {

struct Circle {
  vec2 center;
  float radius;
};

/// How far along a ray of unit direction the circle is entered.
std::optional<float> distanceTo(Circle circle, vec2 origin, vec2 direction) {
  const vec2 toCenter = circle.center - origin;
  const float nearest = glm::dot(toCenter, direction);
  const float halfChordSquared =
      circle.radius * circle.radius - glm::dot(toCenter, toCenter) + nearest * nearest;
  if (nearest <= 0 || halfChordSquared < 0) return {};
  return nearest - std::sqrt(halfChordSquared);
}

/// Where a ray from inside a room meets its wall.
vec2 wallPoint(Rectangle room, vec2 origin, vec2 direction) {
  const vec2 toWalls =
      glm::max((room.min - origin) / direction, (room.min + room.size - origin) / direction);
  return origin + std::min(toWalls.x, toWalls.y) * direction;
}

void drawMirror(const Sketch& card, Circle mirror) {
  card.disc(mirror.center, mirror.radius, faded(ink::kText, 0.12F));
  card.circle(mirror.center, mirror.radius, ink::kDim);
}

}  // namespace

void drawParallax(Board& board) {
  const Sketch card = board.addCard(100);
  const Rectangle room{{12, 12}, {150, 76}};
  const Circle mirror{{52, 54}, 24};
  const Circle object{
      slideKnob(card, {96, 24}, {146, 36}, board.frame.settings.diagramPlace, ink::kNormal), 8};
  card.outline(room, ink::kDim);
  drawMirror(card, mirror);
  card.circle(object.center, object.radius, ink::kNormal, 1.4F);

  const vec2 normal = glm::normalize(vec2(0.55F, -0.84F));
  const vec2 point = mirror.center + mirror.radius * normal;
  const vec2 reflected = glm::normalize(object.center + vec2(0, -2) - point);
  const vec2 hit = point + distanceTo(object, point, reflected).value_or(0) * reflected;
  const vec2 wall = wallPoint(room, point, reflected);

  vec2 read = hit;
  std::array words{"S is searched for along R,", "by the distances in the probe.",
                   "It finds the object."};
  switch (board.frame.settings.reflectionMode) {
    case ReflectionMode::Parallax:
      for (const float part : {0.25F, 0.5F, 0.75F}) {
        card.dashes(mirror.center, glm::mix(point, hit, part), faded(ink::kSampled, 0.5F), 0.8F);
      }
      break;
    case ReflectionMode::Raytraced:
      words = {"R is traced through the", "scene’s triangles.", "This is the truth."};
      break;
    case ReflectionMode::Box:
      read = wall;
      words = {"S points to where R meets", "the room’s box.", "Only the walls come out right."};
      card.dashes(hit, wall, ink::kReflected, 0.8F);
      break;
    default:
      read = wallPoint(room, mirror.center, reflected);
      words = {"S is R, moved to the", "probe’s centre.", "It passes the object."};
  }
  card.arrow(mirror.center, read, ink::kSampled, 1.3F);
  card.arrow(point, hit, ink::kReflected, 1.3F);
  card.disc(mirror.center, 2.2F, ink::kSampled);
  card.disc(point, 2.2F, ink::kReflected);
  card.text(point + vec2(14, -9), "R", ink::kReflected);
  card.text(mirror.center + vec2(-10, 2), "S", ink::kSampled);
  card.text({178, 28}, words[0]);
  card.text({178, 44}, words[1]);
  card.text({178, 70}, words[2], read == hit ? ink::kNormal : ink::kWrong);
}

void drawBounces(Board& board) {
  const Sketch card = board.addCard(100);
  const std::array mirrors{Circle{{50, 50}, 28}, Circle{{130, 50}, 28}};
  const Rectangle plan{{12, 8}, {156, 84}};
  for (const Circle& mirror : mirrors) drawMirror(card, mirror);

  // Of a ray that skims the gap, the part from its arrival on one mirror until it gets out.
  vec2 point = slideKnob(card, {88, 8}, {98, 8}, board.frame.settings.diagramPlace, ink::kIncident);
  vec2 direction = glm::normalize(vec2(-0.51F, 1));
  const int allowed = board.frame.settings.reflectionBounces;
  int bounces = -1;
  bool escaped = false;
  while (true) {
    const Circle& mirror = mirrors[direction.x < 0 ? 0 : 1];
    const std::optional<float> distance = distanceTo(mirror, point, direction);
    escaped = !distance;
    const vec2 end = escaped ? wallPoint(plan, point, direction) : point + *distance * direction;
    card.arrow(point, end, bounces < 0 ? ink::kIncident : ink::kReflected, 1.1F);
    point = end;
    if (escaped || bounces == allowed) break;
    ++bounces;
    direction = glm::reflect(direction, (point - mirror.center) / mirror.radius);
  }
  if (!escaped) card.marker(point, ink::kWrong);
  card.text({182, 28}, "At each mirror, the ray goes on");
  card.text({182, 44}, "in that mirror’s probe.");
  card.text({182, 70},
            formatted(escaped ? "This one is out after %d more." : "Stopped after %d more: black.",
                      bounces),
            escaped ? ink::kNormal : ink::kWrong);
}

}  // namespace mirrorball::ui
