// A question is a block quote, so that it reads well wherever Markdown is shown:
//
//   > [!QUESTION] What is asked?
//   > - [x] A right choice.
//   >   - Why it is right.
#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "course/lesson_text.hpp"
#include "io/files/plain_text.hpp"

namespace mirrorball {
namespace {

using Kind = TextNode::Kind;

constexpr std::string_view kMark = "[!question]";

bool holdsChoices(const TextNode& block) {
  return block.kind == Kind::List && !block.children.front().target.empty();
}

/// All but its first block become its Answer. The items of a list count as blocks of their own.
void foldAnswer(TextNode& node, bool unwrapsLists) {
  TextNode answer{Kind::Answer};
  while (node.children.size() > 1) {
    TextNode block = std::move(node.children[1]);
    node.children.erase(node.children.begin() + 1);
    if (unwrapsLists && block.kind == Kind::List) {
      for (const TextNode& item : block.children) answer.children.append_range(item.children);
    } else {
      answer.children.push_back(std::move(block));
    }
  }
  if (!answer.children.empty()) node.children.push_back(std::move(answer));
}

}  // namespace

void readQuestion(TextNode& quote) {
  if (quote.children.empty() || quote.children.front().children.empty()) return;
  TextNode& opening = quote.children.front().children.front();
  if (lowerCase(opening.text.substr(0, kMark.size())) != kMark) return;
  opening.text.erase(0, opening.text.find_first_not_of(' ', kMark.size()));
  quote.kind = Kind::Question;
  if (std::ranges::none_of(quote.children, holdsChoices)) return foldAnswer(quote, false);

  for (TextNode& block : std::exchange(quote.children, {})) {
    if (!holdsChoices(block)) {
      quote.children.push_back(std::move(block));
      continue;
    }
    for (TextNode& choice : block.children) {
      choice.kind = Kind::Choice;
      foldAnswer(choice, true);
      quote.children.push_back(std::move(choice));
    }
  }
}

}  // namespace mirrorball
