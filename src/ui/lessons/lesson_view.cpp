#include "ui/lessons/lesson_view.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "ui/widgets/widgets.hpp"
#include "ui/widgets/words.hpp"

namespace mirrorball::ui {
namespace {

using Kind = TextNode::Kind;

Pen plainPen() { return {fonts().regular, palette().text}; }

/// Its lines are not wrapped, so it scrolls sideways.
void drawCode(std::string_view code) {
  ImGui::PushFont(fonts().mono);
  const float height = em(static_cast<float>(std::ranges::count(code, '\n')) + 1.2F);
  ImGui::BeginChild("code", {0, height}, 0, ImGuiWindowFlags_HorizontalScrollbar);
  text(code);
  ImGui::EndChild();
  ImGui::PopFont();
}

/// A line that unfolds something, which stays so once the reader has asked.
bool unfolds(const char* label) {
  return ImGui::TreeNodeEx(label, ImGuiTreeNodeFlags_NoTreePushOnOpen);
}

}  // namespace

std::optional<std::string> LessonView::draw(const Lesson& lesson) {
  typesetter_.restart();
  typesetter_.paragraph(lesson.title, {}, {fonts().heading, palette().text});
  typesetter_.paragraph(lesson.summary, {}, {fonts().regular, palette().dim, true});
  drawBlocks(lesson.text);
  return std::move(typesetter_.followed);
}

void LessonView::drawBlocks(std::span<const TextNode> blocks) {
  for (const TextNode& block : blocks) {
    ImGui::PushID(&block);
    drawBlock(block);
    ImGui::PopID();
  }
}

void LessonView::drawBlock(const TextNode& block) {
  switch (block.kind) {
    case Kind::Heading: {
      const bool isTitle = block.target == "1";
      ImGui::Dummy({0, em(0.3F)});
      return drawParagraph(block.children, {isTitle ? fonts().heading : fonts().bold,
                                            block.target <= "2" ? palette().text : palette().dim});
    }
    case Kind::List: return drawList(block);
    case Kind::Listing: return drawCode(block.text);
    case Kind::Quote:
    case Kind::Question: return drawQuote(block);
    case Kind::Rule: return ImGui::Separator();
    case Kind::Table: return drawTable(block);
    case Kind::Choice: return drawChoice(block);
    case Kind::Answer:
      if (unfolds("The answer")) drawBlocks(block.children);
      return;
    case Kind::Quotation:
      if (unfolds(block.target.c_str())) drawCode(block.text);
      return;
    case Kind::Exercise: {
      const std::string& name = block.text.empty() ? block.target : block.text;
      if (ImGui::Button(formatted("Write %s", name.c_str()).c_str())) wantsEditor = true;
      return;
    }
    default: return drawParagraph(block.children, plainPen());
  }
}

/// An equation or a picture takes the whole width, and so cuts its paragraph in two.
void LessonView::drawParagraph(std::span<const TextNode> spans, const Pen& pen) {
  while (!spans.empty()) {
    const auto wide = std::ranges::find_if(spans, [](const TextNode& span) {
      return span.kind == Kind::Equation || span.kind == Kind::Picture;
    });
    if (wide != spans.begin()) typesetter_.paragraph({}, {spans.begin(), wide}, pen);
    if (wide == spans.end()) return;
    wide->kind == Kind::Picture ? drawPicture(*wide, pen) : typesetter_.equation(*wide);
    spans = {wide + 1, spans.end()};
  }
}

void LessonView::drawPicture(const TextNode& picture, const Pen& pen) {
  const gl::Texture& texture = pictures_.at(picture.target);
  if (!texture)
    return typesetter_.paragraph("Picture: ", picture.children, {pen.font, palette().dim, true});
  const vec2 size(texture.size());
  const vec2 fitted = size * std::min(ImGui::GetContentRegionAvail().x / size.x, 1.F);
  // A figure with a clear background is nearly always drawn in dark ink.
  const vec2 corner = vec(ImGui::GetCursorScreenPos());
  ImGui::GetWindowDrawList()->AddRectFilled(im(corner), im(corner + fitted), IM_COL32_WHITE);
  ImGui::Image(textureId(texture.name()), im(fitted));
}

void LessonView::drawList(const TextNode& list) {
  long number = std::strtol(list.target.c_str(), nullptr, 10);
  const float indent = em(list.target.empty() ? 0.9F : 1.5F);
  for (const TextNode& item : list.children) {
    const Words mark = !list.target.empty() ? formatted("%ld.", number++)
                                            : formatted(item.target == "x" ? "×" : "•");
    ImGui::GetWindowDrawList()->AddText(ImGui::GetCursorScreenPos(), palette().dim, mark.c_str());
    ImGui::Indent(indent);
    item.children.empty() ? ImGui::NewLine() : drawBlocks(item.children);
    ImGui::Unindent(indent);
  }
}

void LessonView::drawQuote(const TextNode& quote) {
  ImGui::Spacing();
  const ImVec2 top = ImGui::GetCursorScreenPos();
  ImGui::Indent(em(0.75F));
  drawBlocks(quote.children);
  ImGui::Unindent(em(0.75F));
  ImGui::GetWindowDrawList()->AddRectFilled(top, {top.x + 2, ImGui::GetItemRectMax().y},
                                            ImGui::GetColorU32(ImGuiCol_CheckMark, 0.45F));
}

void LessonView::drawTable(const TextNode& table) {
  constexpr std::size_t kMostColumns = 64;
  const std::size_t columns = std::min(table.children.front().children.size(), kMostColumns);
  constexpr ImGuiTableFlags kLook =
      ImGuiTableFlags_BordersInnerH | ImGuiTableFlags_SizingStretchSame;
  if (columns == 0 || !ImGui::BeginTable("table", static_cast<int>(columns), kLook)) return;
  for (const TextNode& row : table.children) {
    ImGui::TableNextRow();
    for (const TextNode& cell :
         std::span(row.children).first(std::min(row.children.size(), columns))) {
      ImGui::TableNextColumn();
      drawParagraph(cell.children,
                    {row.target.empty() ? fonts().regular : fonts().bold, palette().text});
    }
  }
  ImGui::EndTable();
}

void LessonView::drawChoice(const TextNode& choice) {
  bool& isChosen = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("chosen"));
  const float top = ImGui::GetCursorPosY();
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  if (ImGui::RadioButton("##choice", isChosen)) isChosen = !isChosen;
  ImGui::PopStyleVar();
  const bool showsAnswer = isChosen;
  ImGui::SetCursorPosY(top);
  ImGui::Indent(em(1.4F));
  for (const TextNode& block : choice.children) {
    if (block.kind != Kind::Answer) drawBlock(block);
  }
  if (showsAnswer) {
    const bool isRight = choice.target == "x";
    text(isRight ? "Right." : "No.", isRight ? palette().accent : palette().error, fonts().bold);
    if (!choice.children.empty() && choice.children.back().kind == Kind::Answer)
      drawBlocks(choice.children.back().children);
  }
  ImGui::Unindent(em(1.4F));
}

}  // namespace mirrorball::ui
