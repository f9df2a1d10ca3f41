#include "ui/lessons/lesson_typesetter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "ui/lessons/formula_layout.hpp"
#include "ui/widgets/style.hpp"

namespace mirrorball::ui {
namespace {

using Kind = TextNode::Kind;

/// How the words of a span look, and where they lead.
struct Pen {
  ImFont* font = nullptr;
  ImU32 color = 0;
  bool slanted = false;
  const TextNode* link = nullptr;
};

/// A word, a part of one or a formula. A line can break only where a space was.
struct Piece {
  std::string_view word;
  const TextNode* formula = nullptr;
  Pen pen;
  bool afterSpace = false;
  Extent extent;
};

ImU32 wash() { return ImGui::GetColorU32(ImGuiCol_Text, 0.06F); }

/// The bold and fixed-width fonts hold little beyond ASCII.
ImFont* fontFor(std::string_view word, ImFont* wanted) {
  const bool ascii =
      std::ranges::all_of(word, [](char byte) { return static_cast<unsigned char>(byte) < 128; });
  return ascii ? wanted : fonts().regular;
}

Extent set(const Piece& piece, std::optional<Imprint> imprint = {}) {
  if (piece.formula != nullptr) return setFormula(*piece.formula, em(), imprint);
  const Pen& pen = piece.pen;
  return setWords(piece.word, fontFor(piece.word, pen.font), pen.font->FontSize, pen.slanted,
                  imprint);
}

/// Gathers pieces until they overflow a line, and then draws that line.
class Typesetter {
 public:
  std::optional<std::string> followed;

  void block(const TextNode& node) {
    const Pen plain{fonts().regular, palette().text};
    switch (node.kind) {
      case Kind::Heading:
        ImGui::Dummy({0, em(0.2F)});
        paragraph({}, node.children, {fonts().bold, palette().dim});
        break;
      case Kind::List:
        for (const TextNode& item : node.children) listItem(item, plain);
        break;
      case Kind::Equation: equation(node); break;
      case Kind::Listing:
        ImGui::PushFont(fonts().mono);
        ImGui::TextWrapped("%s", node.text.c_str());
        ImGui::PopFont();
        break;
      default: paragraph({}, node.children, plain);
    }
  }

  /// Plain words, and then spans.
  void paragraph(std::string_view words, std::span<const TextNode> spans, const Pen& pen) {
    const vec2 corner = vec(ImGui::GetCursorScreenPos());
    lineCorner_ = corner;
    width_ = ImGui::GetContentRegionAvail().x;
    space_ = setWords(" ", pen.font, pen.font->FontSize).width;
    addWords(words, pen);
    for (const TextNode& span : spans) addSpan(span, pen);
    drawLine(count_);
    ImGui::SetCursorScreenPos(im(corner));
    ImGui::Dummy({width_, lineCorner_.y - corner.y});
  }

 private:
  void addSpan(const TextNode& node, Pen pen) {
    if (node.kind == Kind::Formula) return add({.formula = &node, .pen = pen});
    if (node.kind == Kind::Emphasis) pen.slanted = true;
    if (node.kind == Kind::Strong) pen.font = fonts().bold;
    if (node.kind == Kind::Code) pen.font = fonts().mono;
    if (node.kind == Kind::Link) pen = {pen.font, palette().accent, pen.slanted, &node};
    addWords(node.text, pen);
    for (const TextNode& child : node.children) addSpan(child, pen);
  }

  void addWords(std::string_view words, const Pen& pen) {
    while (!words.empty()) {
      const std::string_view word = words.substr(0, words.find(' '));
      words.remove_prefix(std::max<std::size_t>(word.size(), 1));
      if (!word.empty()) add({.word = word, .pen = pen});
      spaced_ = word.empty();
    }
  }

  void add(Piece piece) {
    piece.afterSpace = std::exchange(spaced_, false);
    piece.extent = set(piece);
    if (count_ == pieces_.size()) drawLine(count_);
    pieces_[count_++] = piece;

    std::size_t lastBreak = 0;
    float x = pieces_[0].extent.width;
    for (std::size_t index = 1; index < count_; ++index) {
      if (pieces_[index].afterSpace) lastBreak = index;
      x += pieces_[index].extent.width + (pieces_[index].afterSpace ? space_ : 0);
    }
    if (x > width_) drawLine(lastBreak);
  }

  /// Draws the first `count` pieces. The others begin the next line.
  void drawLine(std::size_t count) {
    if (count == 0) return;
    const std::span<const Piece> pieces(pieces_.data(), count);
    float ascent = 0;
    float descent = 0;
    for (const Piece& piece : pieces) {
      ascent = std::max(ascent, piece.extent.ascent + em(0.2F));
      descent = std::max(descent, piece.extent.descent + em(0.15F));
    }
    float x = lineCorner_.x;
    float linkStart = x;
    for (std::size_t index = 0; index < count; ++index) {
      const Piece& piece = pieces[index];
      if (index > 0 && piece.afterSpace) x += space_;
      if (index == 0 || pieces[index - 1].pen.link != piece.pen.link) linkStart = x;
      x += set(piece, Imprint{{x, lineCorner_.y + ascent}, piece.pen.color}).width;
      const bool endsSpan = index + 1 == count || pieces[index + 1].pen.link != piece.pen.link;
      if (endsSpan && piece.pen.link != nullptr) {
        link(*piece.pen.link, {linkStart, lineCorner_.y}, {x - linkStart, ascent + em(0.2F)});
      }
    }
    lineCorner_.y += std::round(ascent + descent);
    std::copy(pieces_.data() + count, pieces_.data() + count_, pieces_.data());
    count_ -= count;
  }

  /// The part of a link that lies on one line. The window opens no web address: it shows it.
  void link(const TextNode& node, vec2 corner, vec2 size) {
    ImGui::SetCursorScreenPos(im(corner));
    ImGui::PushID(++links_);
    const bool pressed = ImGui::InvisibleButton("link", im(glm::max(size, 1.F)));
    ImGui::PopID();
    const bool lit =
        ImGui::IsItemHovered() || (ImGui::IsItemFocused() && ImGui::GetIO().NavVisible);
    const float y = std::round(corner.y + size.y - em(0.08F));
    const ImU32 color = ImGui::GetColorU32(ImGuiCol_CheckMark, lit ? 1 : 0.4F);
    ImGui::GetWindowDrawList()->AddLine({corner.x, y}, {corner.x + size.x, y}, color);
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (node.target.starts_with('?')) {
      if (pressed) followed = node.target.substr(1);
      return;
    }
    if (lit) ImGui::SetTooltip("Copy %s", node.target.c_str());
    if (pressed) ImGui::SetClipboardText(node.target.c_str());
  }

  void listItem(const TextNode& item, const Pen& pen) {
    const ImVec2 top = ImGui::GetCursorScreenPos();
    ImGui::Indent(em(0.75F));
    paragraph({}, item.children, pen);
    ImGui::Unindent(em(0.75F));
    ImGui::GetWindowDrawList()->AddRectFilled(top, {top.x + 2, ImGui::GetItemRectMax().y},
                                              ImGui::GetColorU32(ImGuiCol_CheckMark, 0.45F));
  }

  /// One that is too wide is made smaller.
  static void equation(const TextNode& node) {
    const float width = std::max(ImGui::GetContentRegionAvail().x, em(2));
    const float fontSize = em(std::min((width - em()) / setFormula(node, em()).width, 1.F));
    const Extent box = setFormula(node, fontSize);
    const vec2 corner = vec(ImGui::GetCursorScreenPos());
    const vec2 size(width, box.ascent + box.descent + em(1.1F));
    ImGui::GetWindowDrawList()->AddRectFilled(im(corner), im(corner + size), wash(), em(0.4F));
    const vec2 baseline = corner + vec2((width - box.width) / 2, box.ascent + em(0.55F));
    setFormula(node, fontSize, Imprint{baseline, palette().text});
    ImGui::Dummy(im(size));
  }

  std::array<Piece, 64> pieces_;  ///< The line so far.
  std::size_t count_ = 0;
  vec2 lineCorner_{0};
  float width_ = 0;
  float space_ = 0;
  bool spaced_ = false;
  int links_ = 0;
};

}  // namespace

std::optional<std::string> drawLessonText(const Lesson& lesson) {
  Typesetter typesetter;
  typesetter.paragraph(lesson.title, {}, {fonts().heading, palette().text});
  typesetter.paragraph(lesson.summary, {}, {fonts().regular, palette().dim, true});
  for (const TextNode& block : lesson.text) typesetter.block(block);
  return typesetter.followed;
}

}  // namespace mirrorball::ui
