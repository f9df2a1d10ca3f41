#include "ui/diagrams/board.hpp"

#include <imgui.h>

#include <algorithm>
#include <optional>
#include <string_view>

namespace mirrorball::ui {
namespace {

constexpr float kMargin = 8;

/// Text is never drawn larger than the font was made, where it would blur.
float scaleFor(vec2 picture) {
  return std::min({picture.x / (Board::kCardWidth + 2 * kMargin),
                   picture.y / (2.5F * Board::kCardHeight),
                   ImGui::GetFontSize() / Sketch::kTextSize});
}

}  // namespace

Board::Board(const DiagramFrame& shown)
    : frame(shown),
      sketch(shown.view.origin, scaleFor(shown.view.size)),
      size_(shown.view.size / sketch.scale()),
      nextCardTop_(kMargin) {}

Sketch Board::addCard(float height) {
  const Sketch card = sketch.movedTo({kMargin, nextCardTop_});
  const Rectangle paper{vec2(0), {kCardWidth, height}};
  card.fill(paper, faded(ink::kPaper, 0.9F), 8);
  card.outline(paper, faded(ink::kText, 0.12F), 0.7F, 8);
  nextCardTop_ += height + kMargin;
  return card;
}

bool Board::hasRoomForTwoCards() const {
  return size_.x > 2 * kCardWidth && size_.y > 5 * kCardHeight;
}

void Board::dimPicture() const { sketch.fill({vec2(0), size_}, faded(rgb(0x1A202B), 0.94F)); }

Rectangle Board::freeArea() const {
  return {{kMargin, nextCardTop_}, size_ - vec2(2 * kMargin, nextCardTop_ + kMargin)};
}

std::optional<vec2> Board::project(vec3 world) const {
  const std::optional<vec2> place = frame.view.project(world);
  if (!place) return {};
  return (*place - frame.view.origin) / sketch.scale();
}

unsigned Board::preview(const TextureSlice& slice, vec2 size, const PreviewStyle& style) const {
  const float pixelsPerUnit = sketch.scale() * ImGui::GetIO().DisplayFramebufferScale.x;
  const ivec2 pixels = glm::clamp(ivec2(glm::ceil(size * pixelsPerUnit)), 1, 512);
  return frame.renderer.preview(slice, style, pixels);
}

std::optional<TextureShape> Board::findTexture(std::string_view label) const {
  for (const TextureInfo& texture : frame.renderer.textures()) {
    if (texture.label == label) return TextureShape{texture.size, texture.levels, texture.light};
  }
  return {};
}

}  // namespace mirrorball::ui
