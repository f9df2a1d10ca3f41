#include "ui/lesson_formula_layout.hpp"

#include <algorithm>
#include <cmath>

namespace mirrorball::ui {
namespace {

using Kind = TextNode::Kind;

// Shares of the font's size.
constexpr float kAscent = 0.68F;
constexpr float kDescent = 0.2F;
constexpr float kAxis = 0.25F;  ///< The height of a minus sign and of a fraction's bar.
constexpr float kScriptSize = 0.75F;
constexpr float kSlant = 0.2F;

TextBox layOut(const TextNode& node, float size);

bool isOneOf(const TextNode& node, std::string_view signs) {
  return node.kind == Kind::Operator && signs.find(node.text) != std::string_view::npos;
}

/// The room on each side of a part, given what stands before it.
vec2 spacing(const TextNode* before, const TextNode& node) {
  if (isOneOf(node, "=≈≠<>≤≥→")) return vec2(0.28F);
  if (isOneOf(node, ",;")) return {0, 0.2F};
  if (isOneOf(node, "·/")) return vec2(0.1F);
  const bool unary =
      before == nullptr || (before->kind == Kind::Operator && !isOneOf(*before, ")]|"));
  if (isOneOf(node, "+−×±") && !unary) return vec2(0.2F);
  if (node.kind == Kind::Name && node.text.size() > 2 && node.text[0] > 0) return vec2(0.1F);
  return vec2(0.02F);
}

TextBox row(const TextNode& node, float size) {
  TextBox box;
  const TextNode* before = nullptr;
  for (const TextNode& child : node.children) {
    const vec2 room = size * spacing(before, child);
    box.add(layOut(child, size), {box.width + room.x, 0});
    box.width += room.y;
    before = &child;
  }
  return box;
}

TextBox fraction(const TextNode& node, float size) {
  const TextBox above = layOut(node.children[0], 0.95F * size);
  const TextBox below = layOut(node.children[1], 0.95F * size);
  const float width = std::max(above.width, below.width) + 0.4F * size;
  const float bar = -kAxis * size;
  const float gap = 0.16F * size;
  TextBox box;
  box.add(above, {(width - above.width) / 2, bar - gap - above.descent});
  box.add(below, {(width - below.width) / 2, bar + gap + below.ascent});
  box.rules.emplace_back(0.1F * size, bar, width - 0.1F * size, bar);
  box.width = width;
  return box;
}

TextBox root(const TextNode& node, float size) {
  TextBox box;
  box.add(layOut(node.children[0], size), {0.6F * size, 0});
  box.ascent += 0.15F * size;
  const vec2 foot(0.25F * size, box.descent);
  const vec2 top(0.52F * size, -box.ascent);
  box.rules.emplace_back(0.05F * size, foot.y - 0.4F * size, foot);
  box.rules.emplace_back(foot, top);
  box.rules.emplace_back(top, box.width, top.y);
  return box;
}

TextBox scripts(const TextNode& node, float size) {
  TextBox box = layOut(node.children[0], size);
  const float left = box.width + 0.04F * size;
  const float rise = box.ascent - 0.32F * size;
  if (node.kind != Kind::Superscript) {
    box.add(layOut(node.children[1], kScriptSize * size), {left, box.descent});
  }
  if (node.kind != Kind::Subscript) {
    box.add(layOut(node.children.back(), kScriptSize * size), {left, -rise});
  }
  return box;
}

TextBox layOut(const TextNode& node, float size) {
  switch (node.kind) {
    case Kind::Row: return row(node, size);
    case Kind::Fraction: return fraction(node, size);
    case Kind::Root: return root(node, size);
    case Kind::Subscript:
    case Kind::Superscript:
    case Kind::Scripts: return scripts(node, size);
    default: break;
  }
  const float growth = isOneOf(node, "∫∑") ? 1.3F : 1;
  return layOutWords(node.text, ImGui::GetFont(), growth * size, node.kind == Kind::Variable);
}

}  // namespace

void TextBox::add(const TextBox& other, vec2 offset) {
  for (const Run& run : other.runs) runs.emplace_back(run).place += offset;
  for (const vec4& rule : other.rules) rules.push_back(rule + vec4(offset, offset));
  width = std::max(width, offset.x + other.width);
  ascent = std::max(ascent, other.ascent - offset.y);
  descent = std::max(descent, other.descent + offset.y);
}

void TextBox::draw(vec2 baseline, ImU32 color) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const Run& run : runs) {
    const vec2 place = glm::round(baseline + run.place);
    const float top = place.y - run.font->Ascent * run.size / run.font->FontSize;
    const int firstVertex = list.VtxBuffer.Size;
    list.AddText(run.font, run.size, {place.x, top}, color, run.text.c_str());
    // There is no italic font, so the upright letters are sheared.
    for (int index = firstVertex; run.slanted && index < list.VtxBuffer.Size; ++index) {
      ImVec2& corner = list.VtxBuffer[index].pos;
      corner.x += kSlant * (place.y - kAxis * run.size - corner.y);
    }
  }
  for (const vec4& rule : rules) {
    const vec4 ends = glm::round(rule + vec4(baseline, baseline));
    list.AddLine({ends.x, ends.y}, {ends.z, ends.w}, color);
  }
}

TextBox layOutWords(const std::string& words, ImFont* font, float size, bool slanted) {
  // Dear ImGui starts text on a whole point, so only whole widths keep the spaces even.
  const float width = std::round(font->CalcTextSizeA(size, FLT_MAX, 0, words.c_str()).x);
  return {width, kAscent * size, kDescent * size, {{words, vec2(0), font, size, slanted}}, {}};
}

TextBox layOutFormula(const TextNode& formula, float size) { return row(formula, size); }

}  // namespace mirrorball::ui
