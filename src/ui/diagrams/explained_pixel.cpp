// One pixel of a reflector: its rays in the scene, its texel on the map, and its numbers. Of a
// path-traced pixel, some of its paths.
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "ui/diagrams/cube_drawing.hpp"

namespace mirrorball::ui {
namespace {

/// An arrow with a dark edge, so that it shows on any picture. Its name stands beyond one end.
void drawRay(const Board& board, vec3 from, vec3 to, const char* name, Color color,
             bool nameAtTip) {
  const std::optional<vec2> tail = board.project(from);
  const std::optional<vec2> tip = board.project(to);
  // Seen end on, as the incident ray is until the camera moves, there is nothing to draw.
  if (!tail || !tip || glm::distance(*tail, *tip) < 4) return;
  const vec2 along = glm::normalize(*tip - *tail);
  board.sketch.arrow(*tail, *tip + 1.6F * along, faded(ink::kPaper, 0.6F), 3.2F);
  board.sketch.arrow(*tail, *tip, color, 1.8F);
  board.sketch.tag(nameAtTip ? *tip + 11.F * along : *tail - 11.F * along, name, color);
}

/// A path that leaves for the sky ends in an arrow, and one that ends on a surface in a dot.
void drawPath(const Board& board, std::span<const vec4> corners, float length) {
  for (std::size_t i = 1; i < corners.size(); ++i) {
    const vec3 from = corners[i - 1];
    const bool leaves = corners[i].w < 0;
    const std::optional<vec2> tail = board.project(from);
    const std::optional<vec2> tip =
        board.project(leaves ? from + length * vec3(corners[i]) : vec3(corners[i]));
    if (!tail || !tip || glm::distance(*tail, *tip) < 4) continue;
    const Color color = i == 1 ? ink::kReflected : ink::kSampled;
    board.sketch.line(*tail, *tip, faded(ink::kPaper, 0.4F), 2.4F);
    if (leaves) {
      board.sketch.arrow(*tail, *tip, color, 1.1F);
    } else {
      board.sketch.line(*tail, *tip, color, 1.1F);
      board.sketch.disc(*tip, 2.2F, color);
    }
  }
}

}  // namespace

void drawExplainedRays(const Board& board, const Explanation& pixel) {
  const vec3 point = pixel.position;
  const float length = 0.17F * glm::distance(board.frame.view.camera.position, point);
  for (const std::vector<vec4>& path : pixel.paths) drawPath(board, path, length);
  if (!pixel.paths.empty())
    return drawRay(board, point - length * pixel.incident, point, "I", ink::kIncident, false);

  const float radius = glm::distance(pixel.probeCenter, point);
  drawRay(board, pixel.probeCenter, pixel.probeCenter + (radius + 0.5F * length) * pixel.sampled,
          "S", ink::kSampled, true);
  drawRay(board, point - length * pixel.incident, point, "I", ink::kIncident, false);
  drawRay(board, point, point + 0.7F * length * pixel.normal, "N", ink::kNormal, true);
  drawRay(board, point, point + length * pixel.reflected, "R", ink::kReflected, true);
  if (const std::optional<vec2> center = board.project(pixel.probeCenter)) {
    board.sketch.disc(*center, 2.6F, ink::kSampled);
  }
  if (const std::optional<vec2> place = board.project(point))
    board.sketch.marker(*place, ink::kText);
}

void drawExplainedNumbers(Board& board, const Explanation& pixel) {
  if (!pixel.paths.empty()) return;
  const Sketch card = board.addCard();
  const Rectangle map{{12, 12}, {132, 99}};
  drawCross(board, card, map, pixel.texture == "sphere map" ? "sky" : pixel.texture);
  markOnCross(card, map, pixel.texel, ink::kSampled);

  struct Row {
    const char* name;
    vec3 value;
    Color color;
  };
  float y = 18;
  for (const Row& row :
       {Row{"Point", pixel.position, ink::kText}, Row{"Incident I", pixel.incident, ink::kIncident},
        Row{"Normal N", pixel.normal, ink::kNormal},
        Row{"Reflected R", pixel.reflected, ink::kReflected},
        Row{"Sampled S", pixel.sampled, ink::kSampled}}) {
    card.text({158, y}, row.name, row.color);
    for (int axis = 0; axis < 3; ++axis) {
      card.text({264 + 42 * axis, y}, formatted("%.3f", row.value[axis]), ink::kText, kRight);
    }
    y += 16;
  }
  card.line({158, 94}, {348, 94}, ink::kRule, 0.7F);
  card.text({158, 106}, formatted("Face %s", kFaceNames[pixel.texel.face]), ink::kSampled);
  card.text({348, 106}, formatted("u = %.3f   v = %.3f", pixel.texel.uv.x, pixel.texel.uv.y),
            ink::kText, kRight);
}

}  // namespace mirrorball::ui
