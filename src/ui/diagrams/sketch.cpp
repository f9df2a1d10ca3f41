#include "ui/diagrams/sketch.hpp"

#include <imgui.h>

#include <array>
#include <cfloat>
#include <optional>
#include <span>
#include <string_view>

#include "ui/widgets/style.hpp"
#include "ui/widgets/widgets.hpp"

namespace mirrorball::ui {
namespace {

ImDrawList& drawList() { return *ImGui::GetBackgroundDrawList(); }

vec2 textSize(std::string_view words, float size) {
  return vec(
      ImGui::GetFont()->CalcTextSizeA(size, FLT_MAX, 0, words.data(), words.data() + words.size()));
}

}  // namespace

ImVec2 Sketch::onScreen(vec2 point) const { return im(origin_ + point * scale_); }

void Sketch::line(vec2 from, vec2 to, Color color, float width) const {
  path(std::array{from, to}, color, width);
}

void Sketch::dashes(vec2 from, vec2 to, Color color, float width) const {
  // An end that is nearly beside the camera can be projected very far away.
  const float length = glm::min(glm::distance(from, to), 2000.F);
  const vec2 along = glm::normalize(to - from);
  for (int dash = 0; static_cast<float>(dash) * 6 < length; ++dash) {
    const float start = static_cast<float>(dash) * 6;
    line(from + along * start, from + along * glm::min(start + 3.4F, length), color, width);
  }
}

void Sketch::arrow(vec2 from, vec2 to, Color color, float width) const {
  const float length = glm::distance(from, to);
  if (length < 1) return;
  const vec2 head = (to - from) / length * glm::min(3.5F + 2.2F * width, length);
  const vec2 side = 0.4F * vec2(-head.y, head.x);
  line(from, to - 0.9F * head, color, width);
  drawList().AddTriangleFilled(onScreen(to), onScreen(to - head + side), onScreen(to - head - side),
                               color);
}

void Sketch::path(std::span<const vec2> points, Color color, float width) const {
  for (const vec2 point : points) drawList().PathLineTo(onScreen(point));
  drawList().PathStroke(color, 0, width * scale_);
}

void Sketch::arc(vec2 center, float radius, float from, float to, Color color) const {
  drawList().PathArcTo(onScreen(center), radius * scale_, from, to, 24);
  drawList().PathStroke(color, 0, scale_);
}

void Sketch::circle(vec2 center, float radius, Color color, float width) const {
  drawList().AddCircle(onScreen(center), radius * scale_, color, 48, width * scale_);
}

void Sketch::disc(vec2 center, float radius, Color color) const {
  drawList().AddCircleFilled(onScreen(center), radius * scale_, color, 48);
}

void Sketch::marker(vec2 center, Color color) const {
  circle(center, 4, ink::kPaper, 3.4F);
  circle(center, 4, color, 1.6F);
}

void Sketch::fill(Rectangle area, Color color, float rounding) const {
  drawList().AddRectFilled(onScreen(area.min), onScreen(area.min + area.size), color,
                           rounding * scale_);
}

void Sketch::outline(Rectangle area, Color color, float width, float rounding) const {
  drawList().AddRect(onScreen(area.min), onScreen(area.min + area.size), color, rounding * scale_,
                     0, width * scale_);
}

void Sketch::text(vec2 place, std::string_view words, Color color, vec2 anchor) const {
  const float size = kTextSize * scale_;
  drawList().AddText(ImGui::GetFont(), size,
                     onScreen(place - anchor * textSize(words, size) / scale_), color, words.data(),
                     words.data() + words.size());
}

void Sketch::tag(vec2 center, std::string_view words, Color color) const {
  const vec2 size = textSize(words, kTextSize * scale_) / scale_ + vec2(8, 1);
  fill({center - size / 2.F, size}, faded(ink::kPaper, 0.8F), 4);
  text(center, words, color, kCentered);
}

void Sketch::picture(Rectangle area, unsigned texture, bool mirrored) const {
  if (texture == 0) {
    fill(area, faded(ink::kRule, 0.4F));
    return;
  }
  const float left = mirrored ? 1 : 0;
  drawList().AddImage(textureId(texture), onScreen(area.min), onScreen(area.min + area.size),
                      {left, 0}, {1 - left, 1});
}

void Sketch::roundPicture(Rectangle area, unsigned texture) const {
  drawList().AddImageRounded(textureId(texture), onScreen(area.min), onScreen(area.min + area.size),
                             {0, 0}, {1, 1}, IM_COL32_WHITE, area.size.x * scale_ / 2);
}

void Sketch::quads(std::span<const TexturedPoint> corners, unsigned texture, Color tint) const {
  if (texture == 0) return;
  ImDrawList& list = drawList();
  list.PushTextureID(textureId(texture));
  for (; corners.size() >= 4; corners = corners.subspan(4)) {
    list.PrimReserve(6, 4);
    list.PrimQuadUV(onScreen(corners[0].position), onScreen(corners[1].position),
                    onScreen(corners[2].position), onScreen(corners[3].position), im(corners[0].uv),
                    im(corners[1].uv), im(corners[2].uv), im(corners[3].uv), tint);
  }
  list.PopTextureID();
}

std::optional<vec2> Sketch::handle(vec2 center, Color color) const {
  constexpr float kFinger = 44;
  const bool held = ui::handle("diagram handle", vec(onScreen(center)) - kFinger / 2, vec2(kFinger),
                               ImGuiMouseCursor_Hand);
  disc(center, held ? 10.F : 8.F, faded(color, 0.3F));
  disc(center, 4.8F, ink::kText);
  disc(center, 3.4F, color);
  if (!held) return {};
  return (vec(ImGui::GetMousePos()) - origin_) / scale_;
}

}  // namespace mirrorball::ui
