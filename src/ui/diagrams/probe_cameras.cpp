// The six cameras of a dynamic cube map: where they look, what they see and what that costs.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string_view>
#include <vector>

#include "scene/material/presets.hpp"
#include "ui/diagrams/cube_drawing.hpp"
#include "ui/diagrams/figure.hpp"

namespace mirrorball::ui {
namespace {

constexpr float kPictureSize = 52;

bool reflects(const Object& object) {
  if (object.material) return reflectsScene(applyPreset(*object.material));
  return object.model && std::ranges::any_of(object.model->parts, [](const ModelPart& part) {
           return reflectsScene(applyPreset(part.material));
         });
}

/// The owner of probe 0. If no material reflects, the settings have changed the first object's.
const Object& firstReflector(const std::vector<Object>& objects) {
  const auto found = std::ranges::find_if(objects, reflects);
  return found != objects.end() ? *found : objects.front();
}

/// All six stand at the centre. They are drawn moved out along their axes, to be told apart.
void drawFrustum(const Board& board, vec3 center, float radius, int face, unsigned picture) {
  const Camera& camera = board.frame.view.camera;
  const mat3& axes = faceAxes(face);
  const vec3 apex = center + 1.12F * radius * axes[2];
  const float depth = 0.3F * radius;
  const vec3 sight = glm::normalize(apex + depth * axes[2] - camera.position);
  const bool behindReflector = glm::dot(sight, axes[2]) > 0 &&
                               glm::length(glm::cross(sight, center - camera.position)) < radius;
  const std::optional<vec2> tip = board.project(apex);
  if (!tip || behindReflector) return;

  ProjectedFace corners;
  for (int corner = 0; corner < 4; ++corner) {
    const vec3 point = apex + depth * axes * vec3(2.F * kCornerUvs[corner] - 1.F, 1);
    const std::optional<vec2> place = board.project(point);
    if (!place) return;
    corners[corner] = vec3(*place, -transformPoint(camera.viewFromWorld(), point).z);
  }
  drawFacePicture(board.sketch, corners, picture, rgb(0xFFFFFF));
  for (const vec3& corner : corners)
    board.sketch.line(*tip, vec2(corner), faded(faceColor(face), 0.7F));
  drawFaceOutline(board.sketch, corners, faceColor(face), 1.2F);
}

void drawCost(const Board& board, const Sketch& card, int faceSize) {
  const gl::FrameLog& log = board.frame.timed;
  int draws = 0;
  double milliseconds = 0;
  for (const gl::PassRecord& pass : log.passes) {
    if (!std::string_view(pass.label).starts_with("probe")) continue;
    draws += pass.draws;
    milliseconds += pass.milliseconds;
  }
  const int interval = board.frame.settings.probeInterval;
  const Words rate = interval > 1 ? formatted("every %d frames", interval) : Words{"each frame"};
  card.text({12, 92}, formatted("%d faces of %d², %s", log.probeFaces, faceSize, rate.c_str()));
  card.text({348, 92}, formatted("%d draws in %.1f ms", draws, milliseconds), ink::kIncident,
            kRight);
}

/// The knob stops at the powers of two from 16 to 1024.
void offerFaceSize(const Board& board, const Sketch& card, int faceSize) {
  const vec2 smallest(90, 112);
  const vec2 largest(342, 112);
  card.text({12, smallest.y}, "Face size", ink::kDim);
  card.line(smallest, largest, ink::kRule);
  const float before = std::log2(static_cast<float>(faceSize) / 16) / 6;
  float share = before;
  slideKnob(card, smallest, largest, share, ink::kIncident);
  if (share != before) board.frame.settings.probeSize = 16 << std::lround(6 * share);
}

}  // namespace

void drawCameras(Board& board) {
  const std::optional<TextureShape> probe = board.findTexture("probe 0");
  std::array<unsigned, kCubeFaces> pictures{};
  for (int face = 0; probe && face < kCubeFaces; ++face) {
    pictures[face] = board.preview({"probe 0", face}, vec2(1.5F * kPictureSize),
                                   {.skyBehind = board.frame.settings.probeSky});
  }
  if (probe && !board.frame.scene.objects.empty()) {
    const Object& reflector = firstReflector(board.frame.scene.objects);
    const Bounds bounds =
        reflector.localBounds().transformed(reflector.worldFromObject(board.frame.time));
    for (int face = 0; face < kCubeFaces; ++face) {
      drawFrustum(board, bounds.center(), maxComponent(bounds.size()) / 2, face, pictures[face]);
    }
  }

  const Sketch card = board.addCard(126);
  for (int face = 0; face < kCubeFaces; ++face) {
    const Rectangle place{{12 + 56.8F * static_cast<float>(face), 24}, vec2(kPictureSize)};
    card.text(place.at({0.5F, 0}) - vec2(0, 10), faceName(face), faceColor(face), kCentered);
    card.picture(place, pictures[face]);
    card.outline(place, faceColor(face), 0.8F);
  }
  if (probe) {
    drawCost(board, card, probe->size.x);
    offerFaceSize(board, card, probe->size.x);
  } else {
    card.text({12, 92}, "Nothing is captured: the mirror reads the sky alone.", ink::kDim);
  }
}

}  // namespace mirrorball::ui
