#include "ui/lessons/formula_layout.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <optional>
#include <string_view>

#include "ui/widgets/style.hpp"

namespace mirrorball::ui {
namespace {

using Kind = FormulaPart::Kind;

// Shares of the font's size.
constexpr float kAscent = 0.68F;
constexpr float kDescent = 0.2F;
constexpr float kAxis = 0.25F;  ///< The height of a minus sign and of a fraction's bar.
constexpr float kScriptSize = 0.75F;
constexpr float kSlant = 0.2F;

Extent set(const FormulaPart& node, float size, std::optional<Imprint> imprint);

/// A node, measured.
struct Part : Extent {
  Part(const FormulaPart& of, float fontSize)
      : Extent(set(of, fontSize, {})), node(of), size(fontSize) {}

  const FormulaPart& node;
  float size;
};

/// Grows around what is put in it, and draws that if it has an imprint. Places are measured from
/// the left end of its baseline, with y down.
struct Box : Extent {
  explicit Box(std::optional<Imprint> where) : imprint(where) {}

  void add(const Part& part, vec2 place) {
    if (imprint) set(part.node, part.size, Imprint{imprint->place + place, imprint->color});
    width = std::max(width, place.x + part.width);
    ascent = std::max(ascent, part.ascent - place.y);
    descent = std::max(descent, part.descent + place.y);
  }

  void rule(vec2 from, vec2 to) const {
    if (!imprint) return;
    ImGui::GetWindowDrawList()->AddLine(im(glm::round(imprint->place + from)),
                                        im(glm::round(imprint->place + to)), imprint->color);
  }

  std::optional<Imprint> imprint;
};

bool isOneOf(const FormulaPart& node, std::string_view signs) {
  return node.kind == Kind::Operator && signs.find(node.text) != std::string_view::npos;
}

/// The room on each side of a part, given what stands before it.
vec2 spacing(const FormulaPart* before, const FormulaPart& node) {
  if (isOneOf(node, "=≈≠<>≤≥→")) return vec2(0.28F);
  if (isOneOf(node, ",;")) return {0, 0.2F};
  if (isOneOf(node, "·/")) return vec2(0.1F);
  const bool unary =
      before == nullptr || (before->kind == Kind::Operator && !isOneOf(*before, ")]|"));
  if (isOneOf(node, "+−×±") && !unary) return vec2(0.2F);
  if (node.kind == Kind::Name && node.text.size() > 2 && node.text[0] > 0) return vec2(0.1F);
  return vec2(0.02F);
}

void row(Box& box, const FormulaPart& node, float size) {
  const FormulaPart* before = nullptr;
  for (const FormulaPart& child : node.children) {
    const vec2 room = size * spacing(before, child);
    box.add({child, size}, {box.width + room.x, 0});
    box.width += room.y;
    before = &child;
  }
}

void fraction(Box& box, const FormulaPart& node, float size) {
  const Part above(node.children[0], 0.95F * size);
  const Part below(node.children[1], 0.95F * size);
  const float width = std::max(above.width, below.width) + 0.4F * size;
  const float bar = -kAxis * size;
  const float gap = 0.16F * size;
  box.add(above, {(width - above.width) / 2, bar - gap - above.descent});
  box.add(below, {(width - below.width) / 2, bar + gap + below.ascent});
  box.rule({0.1F * size, bar}, {width - 0.1F * size, bar});
  box.width = width;
}

void root(Box& box, const FormulaPart& node, float size) {
  box.add({node.children[0], size}, {0.6F * size, 0});
  box.ascent += 0.15F * size;
  const vec2 foot(0.25F * size, box.descent);
  const vec2 top(0.52F * size, -box.ascent);
  box.rule({0.05F * size, foot.y - 0.4F * size}, foot);
  box.rule(foot, top);
  box.rule(top, {box.width, top.y});
}

void scripts(Box& box, const FormulaPart& node, float size) {
  box.add({node.children[0], size}, vec2(0));
  const float left = box.width + 0.04F * size;
  const float rise = box.ascent - 0.32F * size;
  if (node.kind != Kind::Superscript) {
    box.add({node.children[1], kScriptSize * size}, {left, box.descent});
  }
  if (node.kind != Kind::Subscript) {
    box.add({node.children.back(), kScriptSize * size}, {left, -rise});
  }
}

Extent set(const FormulaPart& node, float size, std::optional<Imprint> imprint) {
  Box box(imprint);
  switch (node.kind) {
    case Kind::Row: row(box, node, size); break;
    case Kind::Fraction: fraction(box, node, size); break;
    case Kind::Root: root(box, node, size); break;
    case Kind::Subscript:
    case Kind::Superscript:
    case Kind::Scripts: scripts(box, node, size); break;
    case Kind::Bold: return setWords(node.text, fonts().bold, size, false, imprint);
    default:
      if (isOneOf(node, "∫∑")) size *= 1.3F;
      return setWords(node.text, ImGui::GetFont(), size, node.kind == Kind::Variable, imprint);
  }
  return {box.width, box.ascent, box.descent};
}

}  // namespace

Extent setWords(std::string_view words, ImFont* font, float size, bool slanted,
                std::optional<Imprint> imprint) {
  const char* end = words.data() + words.size();
  if (imprint) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const vec2 place = glm::round(imprint->place);
    const float top = place.y - font->Ascent * size / font->FontSize;
    const int firstVertex = list.VtxBuffer.Size;
    list.AddText(font, size, {place.x, top}, imprint->color, words.data(), end);
    // There is no italic font, so the upright letters are sheared.
    for (int index = firstVertex; slanted && index < list.VtxBuffer.Size; ++index) {
      ImVec2& corner = list.VtxBuffer[index].pos;
      corner.x += kSlant * (place.y - kAxis * size - corner.y);
    }
  }
  // Dear ImGui starts text on a whole point, so only whole widths keep the spaces even.
  const float width = std::round(font->CalcTextSizeA(size, FLT_MAX, 0, words.data(), end).x);
  return {width, kAscent * size, kDescent * size};
}

Extent setFormula(const FormulaPart& formula, float size, std::optional<Imprint> imprint) {
  return set(formula, size, imprint);
}

}  // namespace mirrorball::ui
