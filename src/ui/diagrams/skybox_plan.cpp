// The sky's mesh and the camera seen from above, beside the state that the sky is drawn with.
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "ui/diagrams/figure.hpp"

namespace mirrorball::ui {
namespace {

void drawPlan(const Sketch& card, const Camera& camera, const Settings& settings) {
  const vec2 eye(camera.position.x, camera.position.z);
  const vec2 meshCenter = settings.skyboxTranslation == SkyboxTranslation::None ? vec2(0) : eye;
  // The plan is fitted around the mesh, the camera and the scene at the origin.
  const vec2 low = glm::min(glm::min(meshCenter - settings.skyboxRadius, eye), vec2(-1));
  const vec2 high = glm::max(glm::max(meshCenter + settings.skyboxRadius, eye), vec2(1));
  const float reach = std::max(high.x - low.x, high.y - low.y) / 2;
  const float zoom = 36 / reach;
  const vec2 origin = vec2(54, 46) - zoom * (low + high) / 2.F;
  const float radius = zoom * settings.skyboxRadius;
  if (settings.skyboxShape == SkyboxShape::Box) {
    const Rectangle box{origin + zoom * meshCenter - radius, vec2(2 * radius)};
    card.fill(box, faded(ink::kReflected, 0.14F));
    card.outline(box, ink::kReflected, 1.2F);
  } else {
    card.disc(origin + zoom * meshCenter, radius, faded(ink::kReflected, 0.14F));
    card.circle(origin + zoom * meshCenter, radius, ink::kReflected, 1.2F);
  }
  card.disc(origin, std::max(zoom, 2.F), ink::kDim);

  const vec3 forward = camera.target - camera.position;
  const float heading = std::atan2(forward.z, forward.x);
  const vec2 place = origin + zoom * eye;
  for (const float angle : {heading - 0.45F, heading + 0.45F}) {
    card.line(place, place + 16.F * vec2(std::cos(angle), std::sin(angle)), ink::kIncident, 1.2F);
  }
  card.disc(place, 2.6F, ink::kIncident);
}

}  // namespace

void drawSkybox(Board& board) {
  Settings& settings = board.frame.settings;
  const Sketch card = board.addCard(92);
  drawPlan(card, board.frame.view.camera, settings);

  constexpr float kLargest = 20;
  const float size = settings.skyboxRadius / kLargest;
  float dragged = size;
  card.line({100, 78}, {100, 14}, ink::kRule);
  slideKnob(card, {100, 78}, {100, 14}, dragged, ink::kReflected);
  if (dragged != size) settings.skyboxRadius = kLargest * dragged;

  constexpr std::array kViews{"mat4(mat3(view)) * vec4(p, 1)", "view * vec4(p, 0)",
                              "view * vec4(p, 1)"};
  constexpr std::array kOrders{"Last, at depth 1, with GL_LEQUAL",
                               "First, then the depth is cleared",
                               "Huge: its corners pass the far plane"};
  constexpr std::array kCulls{"Front faces: the outside", "Back faces: the inside", "Nothing"};
  const auto row = [&card](float y, const char* name, const char* value, bool right) {
    card.text({112, y}, name, ink::kDim);
    card.text({156, y}, value, right ? ink::kText : ink::kWrong);
  };
  row(24, "Vertex", kViews[std::to_underlying(settings.skyboxTranslation)],
      settings.skyboxTranslation != SkyboxTranslation::None);
  row(46, "Drawn", kOrders[std::to_underlying(settings.skyboxOrder)],
      settings.skyboxOrder != SkyboxOrder::Huge);
  row(68, "Culled", kCulls[std::to_underlying(settings.skyboxCull)], true);
}

}  // namespace mirrorball::ui
