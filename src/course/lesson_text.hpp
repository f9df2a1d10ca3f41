// A lesson's text as a tree, parsed once from CommonMark. The page makes HTML of it and the native
// window draws it. Text is only ever a leaf, so nothing that a lesson says can become markup.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace mirrorball {

struct TextNode {
  enum class Kind : std::uint8_t {
    Heading,  ///< `target` is its level, from "1" to "6".
    Paragraph,
    List,     ///< `target` is its first number, or empty for bullets.
    Item,     ///< `target` is "x" or " " if it has a tick box.
    Listing,  ///< A block of code, in `text`. `target` is what follows its opening fence.
    Quote,
    Rule,
    Table,
    Row,        ///< `target` is "head" for the first.
    Cell,       ///< `target` is "left", "center" or "right".
    Question,   ///< What is asked, and then its Choices or its Answer.
    Choice,     ///< Its words, and then its Answer. `target` is "x" if it is right.
    Answer,     ///< It is shown when the reader asks.
    Quotation,  ///< Of the program's source, in `text`. `target` says from where.
    Exercise,   ///< `target` is its file, and `text` its function.
    // The rest lie within a line.
    Text,
    Entity,  ///< One character, as HTML spells it: "&times;".
    Break,
    Emphasis,
    Strong,
    Struck,
    Code,
    Link,      ///< `target` is "?key=value&...", an address, or empty if it leads nowhere.
    Picture,   ///< `target` is its address, and the children describe it.
    Formula,   ///< TeX, in `text`.
    Equation,  ///< The same, on a line of its own.
  };

  bool isBlock() const { return kind < Kind::Text; }

  Kind kind = Kind::Text;
  std::string text;
  std::string target;
  std::vector<TextNode> children;
};

/// The blocks of a Markdown text.
Result<std::vector<TextNode>> parseMarkdown(std::string_view markdown);

/// All the words within a node, without their marks.
std::string wordsOf(const TextNode& node);

/// Turns a block quote that opens with "[!QUESTION]" into a Question.
void readQuestion(TextNode& quote);

}  // namespace mirrorball
