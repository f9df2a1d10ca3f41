#include "ui/lesson_panel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/lesson_formula_layout.hpp"
#include "ui/style.hpp"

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
  TextBox box;
  Pen pen;
  bool afterSpace = false;
};

ImU32 wash() { return ImGui::GetColorU32(ImGuiCol_Text, 0.06F); }

/// The bold and fixed-width fonts hold little beyond ASCII.
ImFont* fontFor(std::string_view word, ImFont* wanted) {
  const bool ascii = std::all_of(word.begin(), word.end(),
                                 [](char byte) { return static_cast<unsigned char>(byte) < 128; });
  return ascii ? wanted : fonts().regular;
}

class Typesetter {
 public:
  std::optional<std::string> followed;

  void block(const TextNode& node) {
    const Pen plain{fonts().regular, palette().text};
    switch (node.kind) {
      case Kind::Heading:
        ImGui::Dummy({0, em(0.2F)});
        paragraph(node, {fonts().bold, palette().dim});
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
      default: paragraph(node, plain);
    }
  }

  void paragraph(const TextNode& node, const Pen& pen) {
    pieces_.clear();
    collect(node, pen);
    const float width = ImGui::GetContentRegionAvail().x;
    const float space = layOutWords(" ", pen.font, pen.font->FontSize).width;
    const vec2 corner = vec(ImGui::GetCursorScreenPos());
    float height = 0;
    for (std::size_t first = 0; first < pieces_.size();) {
      const std::size_t end = endOfLine(first, width, space);
      height +=
          line(std::span(pieces_).subspan(first, end - first), corner + vec2(0, height), space);
      first = end;
    }
    ImGui::SetCursorScreenPos(im(corner));
    ImGui::Dummy({width, height});
  }

 private:
  void collect(const TextNode& node, Pen pen) {
    if (node.kind == Kind::Formula) {
      pieces_.push_back({layOutFormula(node, em()), pen, std::exchange(spaced_, false)});
      return;
    }
    if (node.kind == Kind::Emphasis) pen.slanted = true;
    if (node.kind == Kind::Strong) pen.font = fonts().bold;
    if (node.kind == Kind::Code) pen.font = fonts().mono;
    if (node.kind == Kind::Link) pen = {pen.font, palette().accent, pen.slanted, &node};
    for (std::string_view rest = node.text; !rest.empty();) {
      const std::string word(rest.substr(0, rest.find(' ')));
      rest.remove_prefix(std::max<std::size_t>(word.size(), 1));
      if (!word.empty()) {
        const float size = pen.font->FontSize;
        pieces_.push_back(
            {layOutWords(word, fontFor(word, pen.font), size, pen.slanted), pen, spaced_});
      }
      spaced_ = word.empty();
    }
    for (const TextNode& child : node.children) collect(child, pen);
  }

  std::size_t endOfLine(std::size_t first, float width, float space) const {
    std::size_t lastBreak = first;
    float x = pieces_[first].box.width;
    for (std::size_t index = first + 1; index < pieces_.size(); ++index) {
      if (pieces_[index].afterSpace) lastBreak = index;
      x += pieces_[index].box.width + (pieces_[index].afterSpace ? space : 0);
      if (x > width && lastBreak > first) return lastBreak;
    }
    return pieces_.size();
  }

  /// Returns its height.
  float line(std::span<const Piece> pieces, vec2 corner, float space) {
    float ascent = 0;
    float descent = 0;
    for (const Piece& piece : pieces) {
      ascent = std::max(ascent, piece.box.ascent + em(0.2F));
      descent = std::max(descent, piece.box.descent + em(0.15F));
    }
    float x = corner.x;
    float linkStart = x;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
      const Piece& piece = pieces[index];
      if (index > 0 && piece.afterSpace) x += space;
      if (index == 0 || pieces[index - 1].pen.link != piece.pen.link) linkStart = x;
      piece.box.draw({x, corner.y + ascent}, piece.pen.color);
      x += piece.box.width;
      const bool endsSpan =
          index + 1 == pieces.size() || pieces[index + 1].pen.link != piece.pen.link;
      if (endsSpan && piece.pen.link != nullptr) {
        link(*piece.pen.link, {linkStart, corner.y}, {x - linkStart, ascent + em(0.2F)});
      }
    }
    return std::round(ascent + descent);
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
    paragraph(item, pen);
    ImGui::Unindent(em(0.75F));
    ImGui::GetWindowDrawList()->AddRectFilled(top, {top.x + 2, ImGui::GetItemRectMax().y},
                                              ImGui::GetColorU32(ImGuiCol_CheckMark, 0.45F));
  }

  /// One that is too wide is made smaller.
  static void equation(const TextNode& node) {
    const float width = std::max(ImGui::GetContentRegionAvail().x, em(2));
    TextBox box = layOutFormula(node, em());
    if (box.width > width - em()) box = layOutFormula(node, em((width - em()) / box.width));
    const vec2 corner = vec(ImGui::GetCursorScreenPos());
    const vec2 size(width, box.ascent + box.descent + em(1.1F));
    ImGui::GetWindowDrawList()->AddRectFilled(im(corner), im(corner + size), wash(), em(0.4F));
    box.draw(corner + vec2((width - box.width) / 2, box.ascent + em(0.55F)), palette().text);
    ImGui::Dummy(im(size));
  }

  std::vector<Piece> pieces_;
  bool spaced_ = false;
  int links_ = 0;
};

}  // namespace

std::optional<std::string> drawLessonText(const Lesson& lesson) {
  Typesetter typesetter;
  typesetter.paragraph({Kind::Text, lesson.title, {}, {}}, {fonts().heading, palette().text});
  typesetter.paragraph({Kind::Text, lesson.summary, {}, {}},
                       {fonts().regular, palette().dim, true});
  for (const TextNode& block : lesson.text) typesetter.block(block);
  return typesetter.followed;
}

}  // namespace mirrorball::ui
