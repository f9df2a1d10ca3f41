#include "course/lesson_text.hpp"

#include <gmock/gmock.h>

#include <array>
#include <cstddef>
#include <map>
#include <random>
#include <string>
#include <string_view>

namespace mirrorball {
namespace {

using Kind = TextNode::Kind;

/// A tree in one line: "list3(item(p(a)))".
std::string shape(const TextNode& node) {
  static const std::map<Kind, std::string> names{
      {Kind::Heading, "h"},     {Kind::Paragraph, "p"},   {Kind::List, "list"},
      {Kind::Item, "item"},     {Kind::Listing, "pre"},   {Kind::Quote, "quote"},
      {Kind::Table, "table"},   {Kind::Row, "row"},       {Kind::Question, "ask"},
      {Kind::Choice, "choice"}, {Kind::Answer, "answer"}, {Kind::Code, "code"},
      {Kind::Strong, "b"},      {Kind::Emphasis, "i"},    {Kind::Formula, "$"},
      {Kind::Equation, "$$"},   {Kind::Picture, "img:"}};
  if (node.kind == Kind::Text) return node.text;
  std::string text =
      (names.contains(node.kind) ? names.at(node.kind) : "") + node.target + "(" + node.text;
  for (const TextNode& child : node.children) text += shape(child);
  return text + ")";
}

std::string shapeOf(std::string_view markdown) {
  auto blocks = parseMarkdown(markdown);
  if (!blocks) return blocks.error().message;
  std::string text;
  for (TextNode& block : *blocks) {
    if (block.kind == Kind::Quote) readQuestion(block);
    text += shape(block);
  }
  return text;
}

TEST(LessonMarkdown, KeepsLevelsNumbersAndNesting) {
  EXPECT_EQ(shapeOf("A\n=\n### B\none\ntwo"), "h1(A)h3(B)p(one two)");
  EXPECT_EQ(shapeOf("3. a\n   - b\n4. c"), "list3(item(p(a)list(item(p(b))))item(p(c)))");
  EXPECT_EQ(shapeOf("| a | b |\n|-|-:|\n| $x$ | 2 |"),
            "table(rowhead(left(a)right(b))row(left($(x))right(2)))");
  EXPECT_EQ(shapeOf("**a** _b_ `*c*` ![d][1]\n\n[1]: e.png"),
            "p(b(a) i(b) code(*c*) img:e.png(d))");
}

TEST(LessonMarkdown, LeavesTexAsItIs) {
  EXPECT_EQ(shapeOf(R"($a_1 * b_2 * \{c\}$)"), R"(p($(a_1 * b_2 * \{c\})))");
  EXPECT_EQ(shapeOf("$$\na\n+ b % why\n=\n- c \\\\\n$$"), R"(p($$( a + b = - c \\ )))");
  EXPECT_EQ(shapeOf("```\n$$\na\n$$\n```"), "pre($$\na\n$$\n)");
}

TEST(LessonMarkdown, LeavesProseAndHtmlAsText) {
  for (const std::string prose :
       {"2 * 3 * 4", "$5 or $6", "a[1] (b)", "<script>x</script>", "a <b onclick=x>"})
    EXPECT_EQ(shapeOf(prose), "p(" + prose + ")");
}

TEST(LessonMarkdown, ReadsQuestions) {
  EXPECT_EQ(shapeOf("> [!QUESTION] Why?\n> - [ ] No\n>   - Since\n> - [x] Yes"),
            "ask(p(Why?)choice (p(No)answer(p(Since)))choicex(p(Yes)))");
  EXPECT_EQ(shapeOf("> [!question] Why?\n>\n> So."), "ask(p(Why?)answer(p(So.)))");
  EXPECT_EQ(shapeOf("> Why?"), "quote(p(Why?))");
}

TEST(LessonMarkdown, RefusesEndlessNesting) {
  EXPECT_THAT(shapeOf(std::string(100000, '>') + "a"), testing::HasSubstr("nested"));
}

/// Those who draw the tree count on this.
void expectWellFormed(const TextNode& node, const std::string& text) {
  const bool holdsSpans = !node.isBlock() || node.kind == Kind::Paragraph ||
                          node.kind == Kind::Heading || node.kind == Kind::Cell;
  EXPECT_FALSE((node.kind == Kind::List || node.kind == Kind::Table) && node.children.empty())
      << text;
  for (const TextNode& child : node.children) {
    EXPECT_NE(child.isBlock(), holdsSpans) << text;
    expectWellFormed(child, text);
  }
}

TEST(LessonMarkdown, AnyMixOfMarksGivesAWellFormedTree) {
  constexpr std::array kParts{"$",    "$$",  "*",  "**", "`",  "```",    "[",
                              "](?",  ")",   "|",  "-|", "\\", "> ",     "x",
                              " ",    "\n",  "\n", "- ", "#",  "- [x] ", "> [!QUESTION]",
                              "\xCE", "&lt;"};
  std::mt19937 random(5);
  for (int trial = 0; trial < 20000; ++trial) {
    std::string text;
    for (std::size_t count = random() % 14; count > 0; --count)
      text += kParts[random() % kParts.size()];
    auto blocks = parseMarkdown(text);
    ASSERT_TRUE(blocks) << text;
    for (TextNode& block : *blocks) {
      if (block.kind == Kind::Quote) readQuestion(block);
      expectWellFormed(block, text);
    }
  }
}

}  // namespace
}  // namespace mirrorball
