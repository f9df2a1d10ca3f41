// What every diagram draws on: the picture, with cards stacked from its top left corner.
#pragma once

#include <optional>
#include <string_view>

#include "ui/diagrams/diagrams.hpp"
#include "ui/diagrams/sketch.hpp"

namespace mirrorball::ui {

struct TextureShape {
  ivec2 size{0};
  int levels = 1;
  vec3 light{0};
};

class Board {
 public:
  /// A card fills a phone's width, and is this many units wide on any screen.
  static constexpr float kCardWidth = 360;
  static constexpr float kCardHeight = 122;

  explicit Board(const DiagramFrame& shown);

  /// Draws the next card's paper, and gives a sketch that starts at its top left corner.
  Sketch addCard(float height = kCardHeight);
  bool hasRoomForTwoCards() const;
  /// Dims the picture, for a diagram that is itself the subject. Call it before addCard.
  void dimPicture() const;
  /// What the cards leave free.
  Rectangle freeArea() const;

  /// In the units of `sketch`. Nothing if the point is behind the camera.
  std::optional<vec2> project(vec3 world) const;

  /// A live view of one of the renderer's textures, fine enough to be drawn `size` units large.
  unsigned preview(const TextureSlice& slice, vec2 size, const PreviewStyle& style = {}) const;
  /// Nothing if the last frame had no such texture.
  std::optional<TextureShape> findTexture(std::string_view label) const;

  const DiagramFrame& frame;
  const Sketch sketch;  ///< Of the whole picture.

 private:
  vec2 size_;
  float nextCardTop_;
};

// The diagrams. Each is the drawing for the value of `diagram` that it is named after.

void drawSkybox(Board& board);
void drawLookup(Board& board);
void drawPanorama(Board& board);
void drawFlip(Board& board);
void drawReflect(Board& board);
void drawSnell(Board& board);
void drawCameras(Board& board);
void drawSphereMap(Board& board);
void drawParallax(Board& board);
void drawBounces(Board& board);
void drawGbuffer(Board& board);
void drawShadow(Board& board);
void drawSsao(Board& board);
void drawIbl(Board& board);
void drawBloom(Board& board);
void drawSlice(Board& board);
void drawToneCurve(Board& board);
void drawUnwrap(Board& board);
void drawPlanar(Board& board);
void drawIrradiance(Board& board);
void drawLobes(Board& board);
void drawAcne(Board& board);
void drawPenumbra(Board& board);
void drawDepth(Board& board);
void drawHarmonics(Board& board);
void drawSampling(Board& board);
void drawPaths(Board& board);
void drawSplitSum(Board& board);
void drawOcclusion(Board& board);
void drawLightProbes(Board& board);
void drawGlossy(Board& board);

void drawExplainedRays(const Board& board, const Explanation& pixel);
void drawExplainedNumbers(Board& board, const Explanation& pixel);

}  // namespace mirrorball::ui
