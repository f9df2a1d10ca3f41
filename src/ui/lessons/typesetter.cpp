#include "ui/lessons/typesetter.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "ui/widgets/style.hpp"

extern "C" {
#include <entity.h>
}

namespace mirrorball::ui {
namespace {

using Kind = TextNode::Kind;

/// The bold and fixed-width fonts hold little beyond ASCII.
ImFont* fontFor(std::string_view word, ImFont* wanted) {
  const bool ascii =
      std::ranges::all_of(word, [](char byte) { return static_cast<unsigned char>(byte) < 128; });
  return ascii ? wanted : fonts().regular;
}

/// Of "&times;", "&#215;" or "&#xD7;". It is 0 for an unknown name.
unsigned codePointOf(const std::string& entity) {
  if (entity[1] == '#') {
    const bool isHex = entity[2] == 'x' || entity[2] == 'X';
    return static_cast<unsigned>(std::strtoul(&entity[isHex ? 3 : 2], nullptr, isHex ? 16 : 10));
  }
  const ENTITY* known = entity_lookup(entity.data(), entity.size());
  return known != nullptr ? known->codepoints[0] : 0;
}

}  // namespace

Extent Typesetter::Piece::set(std::optional<Imprint> imprint) const {
  if (formula != nullptr) return setFormula(*formula, em(), imprint);
  return setWords(word, fontFor(word, pen.font), pen.font->FontSize, pen.slanted, imprint);
}

void Typesetter::restart() {
  followed.reset();
  links_ = 0;
}

const FormulaPart* Typesetter::formulaOf(const TextNode& node) {
  const auto [entry, isNew] = formulas_.try_emplace(node.text);
  if (isNew) entry->second = parseFormula(node.text);
  return entry->second ? &*entry->second : nullptr;
}

std::string_view Typesetter::characterOf(const TextNode& entity) {
  const auto [entry, isNew] = characters_.try_emplace(entity.text, entity.text);
  if (const unsigned code = isNew ? codePointOf(entity.text) : 0) {
    std::array<char, 5> bytes{};
    entry->second = ImTextCharToUtf8(bytes.data(), code);
  }
  return entry->second;
}

void Typesetter::addSpan(const TextNode& node, Pen pen) {
  const bool isFormula = node.kind == Kind::Formula || node.kind == Kind::Equation;
  if (const FormulaPart* formula = isFormula ? formulaOf(node) : nullptr)
    return add({.formula = formula, .pen = pen});
  if (node.kind == Kind::Break) return drawLine(count_);
  if (node.kind == Kind::Entity) return addWords(characterOf(node), pen);
  if (node.kind == Kind::Emphasis) pen.slanted = true;
  if (node.kind == Kind::Strong) pen.font = fonts().bold;
  if (node.kind == Kind::Struck) pen.color = ImGui::GetColorU32(ImGuiCol_TextDisabled, 0.6F);
  if (node.kind == Kind::Code || isFormula) pen.font = fonts().mono;
  if (node.kind == Kind::Link && !node.target.empty())
    pen = {pen.font, palette().accent, pen.slanted, &node};
  addWords(node.text, pen);
  for (const TextNode& child : node.children) addSpan(child, pen);
}

void Typesetter::paragraph(std::string_view words, std::span<const TextNode> spans,
                           const Pen& pen) {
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

void Typesetter::addWords(std::string_view words, const Pen& pen) {
  while (!words.empty()) {
    const std::string_view word = words.substr(0, words.find_first_of(" \n"));
    words.remove_prefix(std::max<std::size_t>(word.size(), 1));
    if (!word.empty()) add({.word = word, .pen = pen});
    spaced_ = word.empty();
  }
}

void Typesetter::add(Piece piece) {
  piece.afterSpace = std::exchange(spaced_, false);
  piece.extent = piece.set();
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
void Typesetter::drawLine(std::size_t count) {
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
    x += piece.set(Imprint{{x, lineCorner_.y + ascent}, piece.pen.color}).width;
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
void Typesetter::link(const TextNode& node, vec2 corner, vec2 size) {
  ImGui::SetCursorScreenPos(im(corner));
  ImGui::PushID(++links_);
  const bool pressed = ImGui::InvisibleButton("link", im(glm::max(size, 1.F)));
  ImGui::PopID();
  const bool lit = ImGui::IsItemHovered() || (ImGui::IsItemFocused() && ImGui::GetIO().NavVisible);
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

void Typesetter::equation(const TextNode& node) {
  const FormulaPart* formula = formulaOf(node);
  if (formula == nullptr) return paragraph(node.text, {}, {fonts().mono, palette().text});
  const float width = std::max(ImGui::GetContentRegionAvail().x, em(2));
  const float fontSize = em(std::min((width - em()) / setFormula(*formula, em()).width, 1.F));
  const Extent box = setFormula(*formula, fontSize);
  const vec2 corner = vec(ImGui::GetCursorScreenPos());
  const vec2 size(width, box.ascent + box.descent + em(1.1F));
  ImGui::GetWindowDrawList()->AddRectFilled(im(corner), im(corner + size),
                                            ImGui::GetColorU32(ImGuiCol_Text, 0.06F), em(0.4F));
  const vec2 baseline = corner + vec2((width - box.width) / 2, box.ascent + em(0.55F));
  setFormula(*formula, fontSize, Imprint{baseline, palette().text});
  ImGui::Dummy(im(size));
}

}  // namespace mirrorball::ui
