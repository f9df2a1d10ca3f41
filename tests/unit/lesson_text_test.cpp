#include "course/lesson_text.hpp"

#include <gmock/gmock.h>

#include <array>
#include <cstddef>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace mirrorball {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using Kind = TextNode::Kind;

/// A formula's shape in one line: every part with children is in brackets.
std::string shape(const TextNode& node) {
  if (node.children.empty()) return node.text;
  std::string text = "(";
  if (node.kind == Kind::Fraction) text += "frac ";
  if (node.kind == Kind::Root) text += "root ";
  if (node.kind == Kind::Subscript) text += "sub ";
  if (node.kind == Kind::Superscript) text += "sup ";
  if (node.kind == Kind::Scripts) text += "both ";
  for (const TextNode& child : node.children) text += shape(child) + " ";
  text.back() = ')';
  return text;
}

std::string formula(std::string_view tex) {
  const Result<TextNode> parsed = parseFormula(tex);
  return parsed ? shape(*parsed) : parsed.error().message;
}

std::string errorOf(std::string_view markdown) {
  const auto parsed = parseMarkdown(markdown);
  return parsed ? "no error" : parsed.error().message;
}

std::vector<Kind> kindsOf(const std::vector<TextNode>& nodes) {
  std::vector<Kind> kinds;
  kinds.reserve(nodes.size());
  for (const TextNode& node : nodes) kinds.push_back(node.kind);
  return kinds;
}

TEST(LessonFormula, ReadsSignsNumbersAndCommands) {
  EXPECT_EQ(formula(R"(R = I - 2.5(N \cdot I))"), "(R = I − 2.5 ( N · I ))");
  EXPECT_EQ(formula(R"(\sin\theta \le \text{a b} θ)"), "(sin θ ≤ a b θ)");
  EXPECT_EQ(formula(R"(\left\{ x' \right\})"), "({ x ′ })");
}

TEST(LessonFormula, KnowsEveryLowerCaseGreekLetterOfTex) {
  EXPECT_EQ(formula(R"(\alpha\beta\gamma\delta\epsilon\zeta\eta\theta\iota\kappa\lambda\mu)"
                    R"(\nu\xi\pi\rho\sigma\tau\upsilon\phi\chi\psi\omega\varepsilon)"),
            "(α β γ δ ε ζ η θ ι κ λ μ ν ξ π ρ σ τ υ φ χ ψ ω ε)");
}

TEST(LessonFormula, NestsAsTexDoes) {
  EXPECT_EQ(formula(R"(\frac12 x^23)"), "((frac 1 2) (sup x 2) 3)");
  EXPECT_EQ(formula(R"(\sqrt{R_x^2})"), "((root ((both R x 2))))");
  EXPECT_EQ(formula("R^2_x"), formula("R_x^2"));
}

TEST(LessonFormula, NamesWhatIsWrong) {
  EXPECT_THAT(formula(R"(\hbar)"), HasSubstr("\\hbar"));
  EXPECT_THAT(formula("{x"), HasSubstr("a { has no }"));
  EXPECT_THAT(formula("x}"), HasSubstr("a } has no {"));
  EXPECT_THAT(formula("x^"), HasSubstr("missing"));
  EXPECT_THAT(formula(R"(\sqrt[3]{x})"), HasSubstr("no index"));
  EXPECT_THAT(formula("x_1_2"), HasSubstr("two subscripts"));
  EXPECT_THAT(formula(std::string(100000, '{')), HasSubstr("too deeply"));
}

TEST(LessonMarkdown, SplitsBlocks) {
  const auto blocks =
      parseMarkdown("## Title\none\ntwo\n\n- a\n  b\n1. c\n\n$$ x\n= y $$\n```glsl\n  $a$\n```\n");
  ASSERT_TRUE(blocks);
  ASSERT_THAT(kindsOf(*blocks), testing::ElementsAre(Kind::Heading, Kind::Paragraph, Kind::List,
                                                     Kind::Equation, Kind::Listing));
  EXPECT_EQ(shape((*blocks)[1]), "(one two)");
  EXPECT_EQ(shape((*blocks)[2]), "((a b) (c))");
  EXPECT_EQ(shape((*blocks)[3]), "(x = y)");
  EXPECT_EQ((*blocks)[4].text, "  $a$\n");
}

TEST(LessonMarkdown, ReadsSpans) {
  const auto blocks = parseMarkdown("**a** *b* `*c*` [see $x$](?exposure=1)");
  ASSERT_TRUE(blocks);
  const std::vector<TextNode>& spans = blocks->front().children;
  ASSERT_THAT(kindsOf(spans), testing::ElementsAre(Kind::Strong, Kind::Text, Kind::Emphasis,
                                                   Kind::Text, Kind::Code, Kind::Text, Kind::Link));
  EXPECT_EQ(spans[4].text, "*c*");
  EXPECT_EQ(spans[6].target, "?exposure=1");
  EXPECT_EQ(spans[6].children.back().kind, Kind::Formula);
}

TEST(LessonMarkdown, AnAddressMayHoldBrackets) {
  const auto blocks = parseMarkdown("([see](https://example.edu/Reflection_(physics)))");
  ASSERT_TRUE(blocks);
  EXPECT_EQ(shape(blocks->front()), "(( (see) ))");
  EXPECT_EQ(blocks->front().children[1].target, "https://example.edu/Reflection_(physics)");
}

TEST(LessonMarkdown, LeavesProseAndHtmlAsText) {
  for (const std::string prose : {"2 * 3 * 4", "$5 or $6", "a[1] (b)", "<b onclick=x>&amp;</b>"}) {
    const auto blocks = parseMarkdown(prose);
    ASSERT_TRUE(blocks);
    EXPECT_EQ(shape(blocks->front()), "(" + prose + ")");
  }
  EXPECT_EQ(shape(parseMarkdown(R"(\*a\*)")->front()), "(*a*)");
}

TEST(LessonMarkdown, GivesTheLineOfAnError) {
  EXPECT_THAT(errorOf("a\n\n[b](javascript:x)"), StartsWith("3: a link must start"));
  EXPECT_THAT(errorOf("\r\n```\r\nx"), StartsWith("2: this ``` is never closed"));
  EXPECT_THAT(errorOf("$$ x\n\ny"), StartsWith("1: this $$ is never closed"));
}

/// Fractions, roots and scripts have as many children as those who draw them count on.
void expectWellFormed(const TextNode& node) {
  std::size_t wanted = node.children.size();
  if (node.kind == Kind::Root) wanted = 1;
  if (node.kind == Kind::Fraction || node.kind == Kind::Subscript ||
      node.kind == Kind::Superscript) {
    wanted = 2;
  }
  if (node.kind == Kind::Scripts) wanted = 3;
  EXPECT_EQ(node.children.size(), wanted);
  for (const TextNode& child : node.children) expectWellFormed(child);
}

TEST(LessonMarkdown, AnyMixOfMarksGivesATreeOrAnError) {
  constexpr std::array kParts{"$", "$$", "*",  "**", "`",      "```",    "[",      "](?", ")",
                              "{", "}",  "^",  "_",  "\\",     "\\frac", "\\sqrt", "x",   "1",
                              " ", "\n", "- ", "#",  "\\text", "θ",      "\xCE",   "x",   "$"};
  std::mt19937 random(5);
  int parsed = 0;
  for (int trial = 0; trial < 20000; ++trial) {
    std::string text;
    for (auto count = random() % 12; count > 0; --count) text += kParts[random() % kParts.size()];
    const auto blocks = parseMarkdown(text);
    if (!blocks) {
      EXPECT_THAT(blocks.error().message, HasSubstr(": ")) << text;
      continue;
    }
    ++parsed;
    for (const TextNode& block : *blocks) expectWellFormed(block);
  }
  EXPECT_GT(parsed, 10000);
}

}  // namespace
}  // namespace mirrorball
