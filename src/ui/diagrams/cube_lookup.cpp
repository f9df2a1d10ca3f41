// From a direction to a texel: on the cube, and on the cube as it unfolds.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "ui/diagrams/chosen_direction.hpp"
#include "ui/diagrams/cube_drawing.hpp"

namespace mirrorball::ui {
namespace {

constexpr float kCubeExtent = 3.4F;

/// Looks at the cube from -1 to 1 as the scene's camera would, but always fits it into an area.
class CubeView {
 public:
  /// `extent` is the width and height that must fit, in the cube's units.
  CubeView(const Camera& camera, Rectangle area, vec2 extent)
      : viewFromWorld_(camera.viewFromWorld()),
        center_(area.center()),
        focalLength_(kDistance * std::min(area.size.x / extent.x, area.size.y / extent.y)) {}

  vec3 project(vec3 point) const {
    const vec3 inView = viewFromWorld_ * point;
    const float distance = kDistance - inView.z;
    return {center_ + vec2(inView.x, -inView.y) * focalLength_ / distance, distance};
  }

  Ray rayThrough(vec2 place) const {
    const vec2 slope = (place - center_) / focalLength_;
    return {eye(), glm::normalize(vec3(slope.x, -slope.y, -1) * viewFromWorld_)};
  }

  vec3 eye() const { return vec3(0, 0, kDistance) * viewFromWorld_; }
  bool seesOutsideOf(int face) const { return glm::dot(eye(), faceAxes(face)[2]) > 1; }

 private:
  static constexpr float kDistance = 12;

  mat3 viewFromWorld_;
  vec2 center_;
  float focalLength_;
};

/// The faces swing about the edges of +Z, and -Z about the far edge of +X, until they lie flat.
vec3 unfolded(int face, vec2 uv, float amount) {
  const vec3 onCube = faceAxes(face) * vec3(2.F * uv - 1.F, 1);
  const float hinge = (1 - amount) * kPi / 2;
  const auto swung = [](vec3 outward, float angle) {
    return std::cos(angle) * outward - vec3(0, 0, std::sin(angle));
  };
  vec3 point = onCube;
  if (face == 5) {
    const vec3 right(1, 0, 0);
    point =
        vec3(1, onCube.y, 1) + 2.F * swung(right, hinge) + (1 - onCube.x) * swung(right, 2 * hinge);
  } else if (face != 4) {
    point = vec3(onCube.x, onCube.y, 1) + (1 - onCube.z) * swung(faceAxes(face)[2], hinge);
  }
  // Keep the whole centred as it spreads.
  return point - vec3(amount * amount, 0, amount);
}

ProjectedFace projectFace(const CubeView& view, int face, float unfolding) {
  ProjectedFace corners;
  for (int corner = 0; corner < 4; ++corner) {
    corners[corner] = view.project(unfolded(face, kCornerUvs[corner], unfolding));
  }
  return corners;
}

/// Where a ray meets the cube's near or far side; if it misses, where it passes closest.
vec3 pointOnCube(const Ray& ray, bool nearSide) {
  const vec3 toLow = (-1.F - ray.origin) / ray.direction;
  const vec3 toHigh = (1.F - ray.origin) / ray.direction;
  const float entry = maxComponent(glm::min(toLow, toHigh));
  const float exit = minComponent(glm::max(toLow, toHigh));
  if (entry <= exit) return ray.at(nearSide ? entry : exit);
  return ray.at(-glm::dot(ray.origin, ray.direction));
}

void drawFaceAxes(const Sketch& sketch, const ProjectedFace& face, vec2 uv) {
  const vec2 texel = pointOnFace(face, uv);
  for (int axis = 0; axis < 2; ++axis) {
    vec2 unit(0);
    unit[axis] = 1;
    sketch.dashes(pointOnFace(face, uv * unit), texel, ink::kText);
    sketch.arrow(pointOnFace(face, vec2(0)), pointOnFace(face, 0.5F * unit), ink::kText, 2.2F);
    sketch.tag(pointOnFace(face, 0.55F * unit - 0.05F), axis == 0 ? "u" : "v");
  }
}

/// Faces that are not flipped as they are loaded make a world that is mirrored along Z.
void drawSkyFace(const Board& board, int face, ProjectedFace corners, Color tint) {
  if (!board.frame.settings.diagramFlip) {
    const auto [a, b, c, d] = corners;
    corners = face / 2 == 1 ? ProjectedFace{d, c, b, a} : ProjectedFace{b, a, d, c};
    if (face / 2 == 2) face = 9 - face;
  }
  const unsigned picture = board.preview({"sky", face}, vec2(board.freeArea().size.y / 2));
  drawFacePicture(board.sketch, corners, picture, tint);
}

/// The near faces are left open, so that one looks into the cube.
void drawOpenCube(const Board& board, CubePoint texel) {
  const Sketch& sketch = board.sketch;
  const CubeView view(board.frame.view.camera, board.freeArea(), vec2(kCubeExtent));
  for (int face = 0; face < kCubeFaces; ++face) {
    if (view.seesOutsideOf(face)) continue;
    const ProjectedFace corners = projectFace(view, face, 0);
    drawSkyFace(board, face, corners, rgb(face == texel.face ? 0xFFFFFF : 0xA0A0A0));
    sketch.tag(pointOnFace(corners, vec2(0.5F)), faceName(face), faceColor(face));
  }
  const ProjectedFace chosen = projectFace(view, texel.face, 0);
  const bool nearSide = view.seesOutsideOf(texel.face);
  if (nearSide) {
    drawSkyFace(board, texel.face, chosen, faded(rgb(0xFFFFFF), 0.7F));
    sketch.tag(pointOnFace(chosen, vec2(0.5F)), faceName(texel.face), faceColor(texel.face));
  }
  for (int face = 0; face < kCubeFaces; ++face) {
    drawFaceOutline(sketch, projectFace(view, face, 0), faded(ink::kText, 0.25F), 0.8F);
  }
  drawFaceOutline(sketch, chosen, faceColor(texel.face), 1.4F);
  drawFaceAxes(sketch, chosen, texel.uv);

  const vec2 center(view.project(vec3(0)));
  const vec2 tip = pointOnFace(chosen, texel.uv);
  sketch.line(center, tip, faded(ink::kPaper, 0.6F), 4);
  sketch.line(center, tip, ink::kIncident, 2.2F);
  sketch.disc(center, 3.2F, ink::kIncident);
  if (const std::optional<vec2> pointer = sketch.handle(tip, ink::kIncident)) {
    chooseDirection(board.frame.settings, pointOnCube(view.rayThrough(*pointer), nearSide));
  }
}

void drawUnfoldingCube(const Board& board, CubePoint texel, float amount) {
  const CubeView view(board.frame.view.camera, board.freeArea(),
                      glm::mix(vec2(kCubeExtent), vec2(8.8F, 7), std::sin(amount * kPi / 2)));
  std::array<float, kCubeFaces> distances{};
  for (int face = 0; face < kCubeFaces; ++face) {
    distances[face] = view.project(unfolded(face, vec2(0.5F), amount)).z;
  }
  for (int drawn = 0; drawn < kCubeFaces; ++drawn) {
    const auto face = static_cast<int>(std::ranges::max_element(distances) - distances.begin());
    distances[face] = 0;
    const ProjectedFace corners = projectFace(view, face, amount);
    drawSkyFace(board, face, corners, rgb(0xFFFFFF));
    drawFaceOutline(board.sketch, corners, faded(ink::kText, 0.6F), 0.8F);
    board.sketch.tag(pointOnFace(corners, {0.24F, 0.18F}), faceName(face), faceColor(face));
    if (face == texel.face) board.sketch.marker(pointOnFace(corners, texel.uv), ink::kIncident);
  }
}

}  // namespace

void drawLookup(Board& board) {
  board.dimPicture();
  const vec3 direction = chosenDirection(board.frame.settings);
  drawWorking(board, direction);
  if (const float amount = board.frame.settings.diagramUnfold; amount > 0) {
    drawUnfoldingCube(board, cubePointFromDirection(direction), amount);
  } else {
    drawOpenCube(board, cubePointFromDirection(direction));
  }
}

}  // namespace mirrorball::ui
