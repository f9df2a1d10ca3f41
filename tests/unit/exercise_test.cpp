#include "course/exercise.hpp"

#include <gmock/gmock.h>

#include <array>
#include <string>

#include "app/shader_editing.hpp"
#include "course/marks.hpp"
#include "gl/glsl_text.hpp"
#include "support/desk.hpp"

namespace mirrorball::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(Checks, AreACallNumbersAToleranceAndALabel) {
  const auto checks =
      parseChecks("// Note\nf(vec2(1.0, -2.0)).x -> (1, -2.5e1) within 0.1  // Why\n\ng() -> 3");
  ASSERT_TRUE(checks) << checks.error().message;
  ASSERT_EQ(checks->size(), 2U);
  const Check& first = checks->front();
  EXPECT_EQ(first.call + first.label, "f(vec2(1.0, -2.0)).xWhy");
  EXPECT_THAT(first.expected, ElementsAre(1, -25));
  EXPECT_EQ(first.tolerance, 0.1F);
}

TEST(Checks, ThatAreWrongAreQuoted) {
  for (const char* line : {"f()", "f() -> x", "f() -> 1,2,3,4,5", "-> 1", "f() -> nan",
                           "f() -> 1 within -1", "1.0); for (;;) {} (1.0 -> 1"})
    EXPECT_THAT(parseChecks(line).error_or({}).message, HasSubstr(line));
}

TEST(Exercises, AreNotAttemptedByCommentsOrSpaces) {
  const Exercise exercise{{"a.glsl", "f"}, "float f() {\n  // TODO\n  return 0.0;\n}\n"};
  EXPECT_FALSE(exercise.isAttempted({{"b.glsl", "float f() { return 1.0; }"}}));
  EXPECT_FALSE(
      exercise.isAttempted({{"a.glsl", "float g;\r\nfloat f() { /* Hard. */ return 0.0; }"}}));
  EXPECT_TRUE(exercise.isAttempted({{"a.glsl", "float f() { return 1.0; }"}}));
}

TEST(SourceCode, FindsTheDefinitionAndNotACallOrAComment) {
  const char* code =
      "// int f() {\nint f(int);\nint g() { return f(1); }\n// Why.\nint f(int x) {\n  // "
      "}\n}\nint h;";
  EXPECT_EQ(*quoteFunction(code, "f"), "// Why.\nint f(int x) {\n  // }\n}\n");
}

TEST(LoopCondition, GoesIntoEveryKindOfLoopAndMovesNoLine) {
  EXPECT_EQ(gl::withLoopCondition("for(;;) while (a || (b)) do {} while/*\n*/(c);", "K"),
            "for(;K;) while (K && (a || (b))) do {} while  \n  (K && (c));");
  EXPECT_EQ(gl::withLoopCondition("for (int i = f(1), j; i < 2; ++i) before(x);", "K"),
            "for (int i = f(1), j;K && ( i < 2); ++i) before(x);");
}

TEST(Marks, StayTextInASpreadsheetAndATerminal) {
  const std::array marks{Mark{"=a.zip", " @SUM(1)", "x", 1, 2}, Mark{"b", "007"},
                         Mark{"c", "Zoë \"Z\", \x1b[2J"}};
  EXPECT_THAT(marksCsv(marks), HasSubstr(R"("'=a.zip","' @SUM(1))"));
  EXPECT_THAT(marksCsv(marks), HasSubstr(R"("x",1,2,)"));
  EXPECT_THAT(marksCsv(marks), HasSubstr(R"("'007")"));
  EXPECT_THAT(marksCsv(marks), HasSubstr(R"("Zoë ""Z"", )"));
  EXPECT_THAT(marksTable(marks), Not(HasSubstr("\x1b")));
}

TEST(Exercises, OpenOnTheirStarterAndKeepAnAnswerThatIsTheShippedOne) {
  Machine machine;
  Desk desk(machine);
  desk.open("lesson=reflection");
  const std::string path = shadersOnOffer(desk.app.document()).front();
  EXPECT_THAT(*shaderText(desk.app.document(), path), HasSubstr("TODO"));
  EXPECT_TRUE(desk.app.document().shaderEdits().empty());
  desk.app.run(command::editShader(path, *gl::ShaderSources().text(path)));
  EXPECT_TRUE(desk.app.document().shaderEdits().contains(path));
}

TEST(Homework, CarriesItsStudentsNameWhoeverSavesItAgain) {
  Machine machine;
  Desk(machine).app.keeper.setStudentName("Zoë");
  Desk desk(machine);
  desk.open("lesson=skybox");
  desk.saveAs(Export::Homework, "hers.zip");
  desk.app.keeper.setStudentName("The instructor");
  desk.open("");
  desk.drop({"hers.zip"});
  EXPECT_EQ(desk.app.document().lessonName(), "skybox");
  desk.saveAs(Export::Homework, "again.zip");
  desk.drop({"again.zip"});
  EXPECT_THAT(desk.banners(), HasSubstr("again.zip by Zoë"));
}

}  // namespace
}  // namespace mirrorball::test
