#include "ui/lessons/formula.hpp"

#include <gtest/gtest.h>

#include <string>
#include <string_view>

namespace mirrorball::ui {
namespace {

using Kind = FormulaPart::Kind;

/// A formula's shape in one line: every part with children is in brackets.
std::string shape(const FormulaPart& part) {
  if (part.children.empty()) return (part.kind == Kind::Bold ? "bold " : "") + part.text;
  std::string text = "(";
  if (part.kind == Kind::Fraction) text += "frac ";
  if (part.kind == Kind::Root) text += "root ";
  if (part.kind == Kind::Superscript) text += "sup ";
  if (part.kind == Kind::Scripts) text += "both ";
  for (const FormulaPart& child : part.children) text += shape(child) + " ";
  text.back() = ')';
  return text;
}

std::string formula(std::string_view tex) {
  return parseFormula(tex).transform(shape).value_or("TeX");
}

TEST(WindowFormula, ReadsSignsNumbersAndCommands) {
  EXPECT_EQ(formula(R"(R = I - 2.5(\mathbf{n} \cdot I))"), "(R = I − 2.5 ( bold n · I ))");
  EXPECT_EQ(formula(R"(\sin\theta \le \text{a b} θ)"), "(sin θ ≤ a b θ)");
  EXPECT_EQ(formula(R"(\left\{ x' \right\})"), "({ x ′ })");
}

TEST(WindowFormula, NestsAsTexDoes) {
  EXPECT_EQ(formula(R"(\frac12 x^23)"), "((frac 1 2) (sup x 2) 3)");
  EXPECT_EQ(formula(R"(\sqrt{R_x^2})"), "((root ((both R x 2))))");
  EXPECT_EQ(formula("R^2_x"), formula("R_x^2"));
}

TEST(WindowFormula, LeavesTheRestAsTex) {
  for (const char* tex :
       {R"(\hbar)", "{x", "x}", "x^", R"(\sqrt[3]{x})", "x_1_2", "a & b", R"(\mathbf{\omega})"})
    EXPECT_EQ(formula(tex), "TeX") << tex;
  EXPECT_EQ(formula(std::string(100000, '{')), "TeX");
}

}  // namespace
}  // namespace mirrorball::ui
