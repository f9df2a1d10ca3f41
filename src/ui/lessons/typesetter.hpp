// Sets a paragraph of mixed fonts, links and formulas, which Dear ImGui cannot wrap by itself.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "course/lesson_text.hpp"
#include "ui/lessons/formula_layout.hpp"

namespace mirrorball::ui {

/// How the words of a span look, and where they lead.
struct Pen {
  ImFont* font = nullptr;
  ImU32 color = 0;
  bool slanted = false;
  const TextNode* link = nullptr;
};

/// Gathers pieces until they overflow a line, and then draws that line.
class Typesetter {
 public:
  /// Call once in each frame.
  void restart();
  /// Plain words, and then spans.
  void paragraph(std::string_view words, std::span<const TextNode> spans, const Pen& pen);
  /// One that is too wide is made smaller.
  void equation(const TextNode& node);

  std::optional<std::string> followed;  ///< The query of a link that was chosen.

 private:
  /// A word, a part of one or a formula. A line can break only where a space was.
  struct Piece {
    std::string_view word;
    const FormulaPart* formula = nullptr;
    Pen pen;
    bool afterSpace = false;
    Extent extent;

    Extent set(std::optional<Imprint> imprint = {}) const;
  };

  /// Null if it has to be shown as TeX.
  const FormulaPart* formulaOf(const TextNode& node);
  std::string_view characterOf(const TextNode& entity);
  void addSpan(const TextNode& node, Pen pen);
  void addWords(std::string_view words, const Pen& pen);
  void add(Piece piece);
  void drawLine(std::size_t count);
  void link(const TextNode& node, vec2 corner, vec2 size);

  // Both by their text.
  std::map<std::string, std::optional<FormulaPart>> formulas_;
  std::map<std::string, std::string> characters_;

  std::array<Piece, 64> pieces_;  ///< The line so far.
  std::size_t count_ = 0;
  vec2 lineCorner_{0};
  float width_ = 0;
  float space_ = 0;
  bool spaced_ = false;
  int links_ = 0;
};

}  // namespace mirrorball::ui
