// The part of Markdown that lessons may use: headings, paragraphs, lists, fenced code and
// formulas, and within a line emphasis, code and links. Anything else, HTML included, is text.
#include <algorithm>
#include <cctype>
#include <cstddef>
#include <optional>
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
using Nodes = std::vector<TextNode>;

constexpr std::size_t kNone = std::string_view::npos;

/// A marked stretch at the start of a text.
struct Span {
  Kind kind = Kind::Text;
  std::string_view inside;
  std::string_view target;
  std::size_t length = 0;
};

/// The bracket that closes a link's address. The address may hold pairs of its own.
std::size_t endOfAddress(std::string_view text, std::size_t opening) {
  int depth = 0;
  for (std::size_t at = opening; at < text.size() && text[at] != '['; ++at) {
    if (text[at] == '(') ++depth;
    if (text[at] == ')' && --depth == 0) return at;
  }
  return kNone;
}

std::optional<Span> spanAt(std::string_view text) {
  if (text.front() == '[') {
    const std::size_t close = text.find_first_of("[]", 1);
    if (close == kNone || text.substr(close, 2) != "](") return {};
    const std::size_t end = endOfAddress(text, close + 1);
    if (end == kNone) return {};
    return Span{Kind::Link, text.substr(1, close - 1), text.substr(close + 2, end - close - 2),
                end + 1};
  }
  using Mark = std::pair<std::string_view, Kind>;
  for (const auto& [mark, kind] : {Mark{"**", Kind::Strong}, Mark{"*", Kind::Emphasis},
                                   Mark{"`", Kind::Code}, Mark{"$", Kind::Formula}}) {
    if (!text.starts_with(mark)) continue;
    const std::size_t close = text.find(mark, mark.size());
    // A mark with a space just inside it is prose: "2 * 3 * 4", "$5 or $6".
    if (close == kNone || close == mark.size()) return {};
    if (text[mark.size()] == ' ' || text[close - 1] == ' ') return {};
    return Span{kind, text.substr(mark.size(), close - mark.size()), {}, close + mark.size()};
  }
  return {};
}

/// A span cannot hold its own mark, so the recursion is a few levels deep at most.
Result<> readSpans(std::string_view text, Nodes& nodes) {
  while (!text.empty()) {
    const std::optional<Span> span = spanAt(text);
    if (!span) {
      const bool escaped =
          text.size() > 1 && text[0] == '\\' && std::ispunct(static_cast<unsigned char>(text[1]));
      if (escaped) text.remove_prefix(1);
      if (nodes.empty() || nodes.back().kind != Kind::Text) nodes.emplace_back();
      nodes.back().text += text.front();
      text.remove_prefix(1);
      continue;
    }
    text.remove_prefix(span->length);
    TextNode node{span->kind, {}, std::string(trimmed(span->target)), {}};
    if (span->kind == Kind::Link && !node.target.starts_with('?') &&
        !node.target.starts_with("https://") && !node.target.starts_with("http://")) {
      return failure("a link must start with ? or https://, not \"" + node.target.substr(0, 40) +
                     '"');
    }
    if (span->kind == Kind::Code) {
      node.text = span->inside;
    } else if (span->kind == Kind::Formula) {
      Result<TextNode> formula = parseFormula(span->inside);
      if (!formula) return failure(formula.error());
      node.children = std::move(formula->children);
    } else if (Result<> read = readSpans(span->inside, node.children); !read) {
      return read;
    }
    nodes.push_back(std::move(node));
  }
  return {};
}

/// The length of the "- " or "1. " that opens a list item, or 0.
std::size_t bulletLength(std::string_view line) {
  if (line.starts_with("- ") || line.starts_with("* ")) return 2;
  const std::size_t digits = line.find_first_not_of("0123456789");
  return digits > 0 && digits <= 2 && line.substr(digits, 2) == ". " ? digits + 2 : 0;
}

bool opensBlock(std::string_view line) {
  return line.empty() || line.starts_with('#') || line.starts_with("```") ||
         line.starts_with("$$") || bulletLength(line) > 0;
}

class BlockReader {
 public:
  explicit BlockReader(std::string_view markdown) : rest_(markdown) {}

  Result<Nodes> whole() {
    while (!rest_.empty()) {
      const std::string_view line = trimmed(takeLine());
      const int firstLine = lineNumber_;
      if (line.empty()) continue;
      if (const Result<> read = block(line); !read) {
        return failure(std::to_string(firstLine) + ": " + read.error().message);
      }
    }
    return std::move(blocks_);
  }

 private:
  Result<> block(std::string_view line) {
    if (line.starts_with("```")) return listing(trimmed(line.substr(3)));
    if (line.starts_with("$$")) return equation(std::string(line.substr(2)));
    if (line.starts_with('#')) {
      line.remove_prefix(std::min(line.find_first_not_of("# "), line.size()));
      return readSpans(line, add(blocks_, Kind::Heading).children);
    }
    const std::size_t bullet = bulletLength(line);
    std::string words(line.substr(bullet));
    while (!opensBlock(trimmed(nextLine()))) words.append(" ").append(trimmed(takeLine()));
    if (bullet == 0) return readSpans(words, add(blocks_, Kind::Paragraph).children);
    if (blocks_.empty() || blocks_.back().kind != Kind::List) add(blocks_, Kind::List);
    return readSpans(words, add(blocks_.back().children, Kind::Item).children);
  }

  Result<> listing(std::string_view language) {
    TextNode& node = add(blocks_, Kind::Listing);
    node.target = language;
    while (!rest_.empty()) {
      const std::string_view line = takeLine();
      if (trimmed(line) == "```") return {};
      node.text.append(line).append("\n");
    }
    return failure("this ``` is never closed");
  }

  Result<> equation(std::string tex) {
    while (!tex.ends_with("$$")) {
      if (trimmed(nextLine()).empty())
        return failure("this $$ is never closed at the end of a line");
      tex.append(" ").append(trimmed(takeLine()));
    }
    tex.resize(tex.size() - 2);
    Result<TextNode> formula = parseFormula(tex);
    if (!formula) return failure(formula.error());
    add(blocks_, Kind::Equation).children = std::move(formula->children);
    return {};
  }

  static TextNode& add(Nodes& nodes, Kind kind) {
    nodes.emplace_back().kind = kind;
    return nodes.back();
  }

  std::string_view nextLine() const { return rest_.substr(0, lineLength(rest_)); }

  std::string_view takeLine() {
    ++lineNumber_;
    return mirrorball::takeLine(rest_);
  }

  std::string_view rest_;
  int lineNumber_ = 0;
  Nodes blocks_;
};

}  // namespace

Result<Nodes> parseMarkdown(std::string_view markdown) { return BlockReader(markdown).whole(); }

}  // namespace mirrorball
