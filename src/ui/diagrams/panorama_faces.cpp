// Where the six faces lie in a panorama, beside the cross that they make.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

#include "ui/diagrams/chosen_direction.hpp"
#include "ui/diagrams/cube_drawing.hpp"

namespace mirrorball::ui {
namespace {

using FaceQuads = std::array<std::vector<TexturedPoint>, kCubeFaces>;

/// The sky is kept only as a cube, so each small cell of the panorama is drawn from its face. The
/// cells fill a picture 2 wide and 1 high.
FaceQuads panoramaCells() {
  constexpr ivec2 kCells(96, 48);
  FaceQuads corners;
  for (int index = 0; index < kCells.x * kCells.y; ++index) {
    const vec2 cell(ivec2(index % kCells.x, index / kCells.x));
    const int face =
        cubePointFromDirection(directionFromPanoramaUv((cell + 0.5F) / vec2(kCells))).face;
    for (const vec2 corner : kCornerUvs) {
      const vec2 uv = (cell + corner) / vec2(kCells);
      const vec3 onFace = directionFromPanoramaUv(uv) * faceAxes(face);
      corners[face].push_back({uv * vec2(2, 1), 0.5F + 0.5F * vec2(onFace) / onFace.z});
    }
  }
  return corners;
}

void drawPanoramaPicture(const Board& board, Rectangle area) {
  static const FaceQuads cells = panoramaCells();
  const Sketch picture = board.sketch.movedTo(area.min, area.size.y);
  for (int face = 0; face < kCubeFaces; ++face) {
    picture.quads(cells[face], board.preview({"sky", face}, vec2(area.size.x / 3)), rgb(0xFFFFFF));
  }
}

void drawBorderInPanorama(const Sketch& sketch, Rectangle area, int face, Color color,
                          float width) {
  constexpr int kSteps = 24;
  vec2 previous(0);
  for (int step = 0; step <= 4 * kSteps; ++step) {
    const vec2 onBorder =
        glm::mix(kCornerUvs[step / kSteps % 4], kCornerUvs[(step / kSteps + 1) % 4],
                 static_cast<float>(step % kSteps) / kSteps);
    const vec2 uv = panoramaUvFromDirection(directionFromCubePoint({face, onBorder}));
    const bool wraps = std::abs(uv.x - previous.x) > 0.5F;
    if (step > 0 && !wraps) sketch.line(area.at(previous), area.at(uv), color, width);
    previous = uv;
  }
}

}  // namespace

void drawPanorama(Board& board) {
  board.dimPicture();
  const vec3 direction = chosenDirection(board.frame.settings);
  drawWorking(board, direction);

  // In units of a face, the panorama is 6 by 3 and the cross 4 by 3: in a row or in a column.
  const Rectangle free = board.freeArea();
  const float inRow = std::min(free.size.x / 10.3F, free.size.y / 3);
  const float inColumn = std::min(free.size.x / 6, free.size.y / 6.3F);
  const float unit = std::max(inRow, inColumn);
  const bool stacked = inColumn > inRow;
  const vec2 corner = free.center() - 0.5F * unit * (stacked ? vec2(6, 6.3F) : vec2(10.3F, 3));
  const Rectangle panorama{corner, unit * vec2(6, 3)};
  const Rectangle cross{corner + unit * (stacked ? vec2(1, 3.3F) : vec2(6.3F, 0)),
                        unit * vec2(4, 3)};

  const Sketch& sketch = board.sketch;
  const CubePoint texel = cubePointFromDirection(direction);
  drawPanoramaPicture(board, panorama);
  for (int face = 0; face < kCubeFaces; ++face) {
    drawBorderInPanorama(sketch, panorama, face, faded(ink::kText, 0.4F), 0.8F);
    const vec2 middle = glm::clamp(panoramaUvFromDirection(faceAxes(face)[2]), 0.06F, 0.94F);
    sketch.tag(panorama.at(middle), faceName(face), faceColor(face));
  }
  drawBorderInPanorama(sketch, panorama, texel.face, ink::kIncident, 1.4F);
  drawCross(board, sketch, cross, "sky");
  markOnCross(sketch, cross, texel, ink::kIncident);
  if (const std::optional<vec2> pointer =
          sketch.handle(panorama.at(panoramaUvFromDirection(direction)), ink::kIncident)) {
    const vec2 uv = glm::clamp((*pointer - panorama.min) / panorama.size, 0.001F, 0.999F);
    chooseDirection(board.frame.settings, directionFromPanoramaUv(uv));
  }
}

}  // namespace mirrorball::ui
