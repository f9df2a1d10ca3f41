// Builds the tree from what md4c reports: CommonMark, with GitHub's tables, tick boxes and
// formulas.
#include <md4c.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text_scan.hpp"
#include "course/lesson_text.hpp"
#include "io/files/plain_text.hpp"

namespace mirrorball {
namespace {

using Kind = TextNode::Kind;

constexpr std::size_t kDeepest = 64;

std::string textOf(const MD_ATTRIBUTE& attribute) {
  return attribute.size > 0 ? std::string(attribute.text, attribute.size) : "";
}

std::string addressOf(const MD_ATTRIBUTE& attribute) {
  std::string address = textOf(attribute);
  for (std::size_t at = 0; (at = address.find("&amp;", at)) != std::string::npos;)
    address.erase(++at, 4);
  return address;
}

/// The nodes that are open, with the whole document first.
class Tree {
 public:
  static Tree& of(void* tree) { return *static_cast<Tree*>(tree); }

  int open(Kind kind, std::string target = {}) {
    if (kind < Kind::Text) endLooseParagraph();
    if (kind >= Kind::Text) beginLooseParagraph();
    open_.push_back({kind, {}, std::move(target)});
    return open_.size() > kDeepest ? -1 : 0;
  }

  int close() {
    TextNode node = std::move(open_.back());
    open_.pop_back();
    open_.back().children.push_back(std::move(node));
    return 0;
  }

  int closeBlock() {
    endLooseParagraph();
    return close();
  }

  int add(MD_TEXTTYPE type, std::string_view text) {
    if (type == MD_TEXT_NULLCHAR) return 0;
    if (type == MD_TEXT_CODE || type == MD_TEXT_LATEXMATH) {
      open_.back().text += text;
      return 0;
    }
    beginLooseParagraph();
    std::vector<TextNode>& spans = open_.back().children;
    const Kind kind = type == MD_TEXT_ENTITY ? Kind::Entity
                      : type == MD_TEXT_BR   ? Kind::Break
                                             : Kind::Text;
    if (kind != Kind::Text || spans.empty() || spans.back().kind != kind) spans.push_back({kind});
    spans.back().text += text == "\n" ? " " : text;
    return 0;
  }

  std::vector<TextNode> takeBlocks() { return std::move(open_.front().children); }

  bool inTableHead = false;

 private:
  /// md4c reports no paragraphs in a list without blank lines. Here every item has them.
  void beginLooseParagraph() {
    if (open_.back().kind != Kind::Item) return;
    open_.push_back({Kind::Paragraph});
    hasLooseParagraph_ = true;
  }

  void endLooseParagraph() {
    if (std::exchange(hasLooseParagraph_, false)) close();
  }

  std::vector<TextNode> open_{{Kind::Quote}};
  bool hasLooseParagraph_ = false;
};

int enterBlock(MD_BLOCKTYPE type, void* detail, void* user) {
  constexpr std::array kAlignments{"left", "left", "center", "right"};
  Tree& tree = Tree::of(user);
  switch (type) {
    case MD_BLOCK_QUOTE: return tree.open(Kind::Quote);
    case MD_BLOCK_UL: return tree.open(Kind::List);
    case MD_BLOCK_OL:
      return tree.open(Kind::List, std::to_string(static_cast<MD_BLOCK_OL_DETAIL*>(detail)->start));
    case MD_BLOCK_LI: {
      const auto& item = *static_cast<MD_BLOCK_LI_DETAIL*>(detail);
      return tree.open(Kind::Item, item.is_task == 0 ? "" : item.task_mark == ' ' ? " " : "x");
    }
    case MD_BLOCK_HR: return tree.open(Kind::Rule);
    case MD_BLOCK_H:
      return tree.open(Kind::Heading,
                       std::to_string(static_cast<MD_BLOCK_H_DETAIL*>(detail)->level));
    case MD_BLOCK_CODE:
      return tree.open(Kind::Listing, textOf(static_cast<MD_BLOCK_CODE_DETAIL*>(detail)->info));
    case MD_BLOCK_TABLE: return tree.open(Kind::Table);
    case MD_BLOCK_TR: return tree.open(Kind::Row, tree.inTableHead ? "head" : "");
    case MD_BLOCK_TH:
    case MD_BLOCK_TD:
      return tree.open(Kind::Cell, kAlignments[static_cast<MD_BLOCK_TD_DETAIL*>(detail)->align]);
    case MD_BLOCK_DOC:
    case MD_BLOCK_THEAD:
    case MD_BLOCK_TBODY: tree.inTableHead = type == MD_BLOCK_THEAD; return 0;
    default: return tree.open(Kind::Paragraph);
  }
}

int leaveBlock(MD_BLOCKTYPE type, void* /*detail*/, void* user) {
  const bool hasNode = type != MD_BLOCK_DOC && type != MD_BLOCK_THEAD && type != MD_BLOCK_TBODY;
  return hasNode ? Tree::of(user).closeBlock() : 0;
}

int enterSpan(MD_SPANTYPE type, void* detail, void* user) {
  Tree& tree = Tree::of(user);
  switch (type) {
    case MD_SPAN_A:
      return tree.open(Kind::Link, addressOf(static_cast<MD_SPAN_A_DETAIL*>(detail)->href));
    case MD_SPAN_IMG:
      return tree.open(Kind::Picture, addressOf(static_cast<MD_SPAN_IMG_DETAIL*>(detail)->src));
    case MD_SPAN_STRONG: return tree.open(Kind::Strong);
    case MD_SPAN_DEL: return tree.open(Kind::Struck);
    case MD_SPAN_CODE: return tree.open(Kind::Code);
    case MD_SPAN_LATEXMATH: return tree.open(Kind::Formula);
    case MD_SPAN_LATEXMATH_DISPLAY: return tree.open(Kind::Equation);
    default: return tree.open(Kind::Emphasis);
  }
}

/// A line of a long equation may start with +, - or =, which Markdown would take for a list or a
/// heading. So each equation that opens a line is put on that one line, without TeX's comments.
std::string withEquationsJoined(std::string_view markdown) {
  std::string joined;
  std::string_view fence;
  while (!markdown.empty()) {
    const std::string_view line = takeLine(markdown);
    const std::string_view start = trimmed(line);
    joined += line;
    if (start.starts_with("```") || start.starts_with("~~~")) {
      const std::string_view marks = start.substr(0, start.find_first_not_of(start.front()));
      if (fence.empty() || start.starts_with(fence)) fence = fence.empty() ? marks : "";
    } else if (fence.empty() && start.starts_with("$$") && !start.substr(2).contains("$$")) {
      std::string rest;
      std::string_view ahead = markdown;
      for (std::string_view next; !(next = trimmed(takeLine(ahead))).empty();) {
        const std::size_t comment = next.starts_with('%') ? 0 : next.find(" %");
        rest.append(" ").append(next.substr(0, comment));
        if (!next.contains("$$")) continue;
        joined += rest;
        markdown = ahead;
        break;
      }
    }
    joined += '\n';
  }
  return joined;
}

}  // namespace

Result<std::vector<TextNode>> parseMarkdown(std::string_view markdown) {
  const MD_PARSER parser{
      .flags = MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_TASKLISTS | MD_FLAG_STRIKETHROUGH |
               MD_FLAG_LATEXMATHSPANS | MD_FLAG_PERMISSIVEURLAUTOLINKS |
               MD_FLAG_PERMISSIVEATXHEADERS,
      .enter_block = enterBlock,
      .leave_block = leaveBlock,
      .enter_span = enterSpan,
      .leave_span = [](MD_SPANTYPE, void*, void* tree) { return Tree::of(tree).close(); },
      .text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size,
                 void* tree) { return Tree::of(tree).add(type, {text, size}); }};
  const std::string text = withEquationsJoined(markdown);
  Tree tree;
  if (md_parse(text.data(), static_cast<MD_SIZE>(text.size()), &parser, &tree) != 0)
    return failure("its lists, quotes or marks are nested more than 60 deep");
  return tree.takeBlocks();
}

std::string wordsOf(const TextNode& node) {
  // The whole table of entities would add 14 KB to the page's first frame. These turn up in titles.
  using Entity = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Entity, 8> kEntities{{{"&amp;", "&"},
                                             {"&lt;", "<"},
                                             {"&gt;", ">"},
                                             {"&quot;", "\""},
                                             {"&nbsp;", " "},
                                             {"&ndash;", "–"},
                                             {"&mdash;", "—"},
                                             {"&times;", "×"}}};
  const auto known = std::ranges::find(kEntities, node.text, &Entity::first);
  std::string words(known != kEntities.end() ? known->second : std::string_view(node.text));
  for (const TextNode& child : node.children) words += wordsOf(child);
  return words;
}

}  // namespace mirrorball
