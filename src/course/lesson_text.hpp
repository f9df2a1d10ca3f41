// A lesson's words and formulas as a tree, parsed once from a small part of Markdown and TeX. The
// page makes HTML and MathML of it and the native window draws it. Text is only ever a leaf, so
// nothing that a lesson says can become markup.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace mirrorball {

struct TextNode {
  enum class Kind : std::uint8_t {
    Heading,
    Paragraph,
    List,
    Item,
    Listing,   ///< A block of code, in `text`. `target` is what follows its opening fence.
    Equation,  ///< A formula on a line of its own.
    Text,
    Emphasis,
    Strong,
    Code,
    Link,     ///< `target` is "?key=value&..." or an http(s) address.
    Formula,  ///< A formula within a line.
    // The parts of formulas.
    Row,
    Variable,
    Name,  ///< Upright: sin, max, \text{...}.
    Number,
    Operator,
    Space,
    Fraction,     ///< Numerator, denominator.
    Root,         ///< What is under the sign.
    Subscript,    ///< Base, subscript.
    Superscript,  ///< Base, superscript.
    Scripts,      ///< Base, subscript, superscript.
  };

  Kind kind = Kind::Text;
  std::string text;
  std::string target;
  std::vector<TextNode> children;
};

/// The blocks of a Markdown text. An error starts with the number of its line: "12: ...".
Result<std::vector<TextNode>> parseMarkdown(std::string_view markdown);

/// What stands between dollar signs, as a Row.
Result<TextNode> parseFormula(std::string_view tex);

}  // namespace mirrorball
