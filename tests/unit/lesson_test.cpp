#include "course/lesson.hpp"

#include <gmock/gmock.h>

#include <set>
#include <string>
#include <vector>

#include "core/assets.hpp"
#include "support/asset_roots.hpp"
#include "ui/lessons/formula.hpp"

namespace mirrorball {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using Kind = TextNode::Kind;

class LessonFile : public testing::Test {
 protected:
  void SetUp() override {
    setAssetRoots({test::sourceDir().string(), test::generatedDir().string()});
  }
};

std::string lessonFile(const std::string& header, const std::string& text = "") {
  return "```json\n{\"version\": 1, \"title\": \"T\"" + header + "}\n```\n" + text;
}

std::string errorOf(const std::string& source) {
  const Result<Lesson> lesson = parseLesson(source, "mine.md");
  return lesson ? "no error" : lesson.error().message;
}

std::vector<TextNode> allOf(Kind kind, const std::vector<TextNode>& nodes) {
  std::vector<TextNode> found;
  for (const TextNode& node : nodes) {
    if (node.kind == kind) found.push_back(node);
    found.append_range(allOf(kind, node.children));
  }
  return found;
}

std::vector<std::string> targetsIn(const std::string& text, Kind kind) {
  std::vector<std::string> targets;
  for (const TextNode& node : allOf(kind, parseLesson(text, "https://school/week/a.md")->text))
    targets.push_back(node.target);
  return targets;
}

TEST_F(LessonFile, EveryBuiltInOneIsComplete) {
  ASSERT_GE(builtInCourse().lessons.size(), 20U);
  int exercises = 0;
  for (const CourseEntry& entry : builtInCourse().lessons) {
    SCOPED_TRACE(entry.name);
    const Result<Lesson> lesson = builtInLesson(entry.name);
    ASSERT_TRUE(lesson) << lesson.error().message;
    EXPECT_FALSE(entry.summary.empty() || entry.part.empty() || entry.shaders.empty());
    EXPECT_GE(lesson->controls.size(), 2U);
    EXPECT_THAT(lesson->settings,
                testing::Contains(testing::Field(&SettingChange::name, "diagram")));
    EXPECT_FALSE(allOf(Kind::Equation, lesson->text).empty());
    EXPECT_GE(allOf(Kind::Question, lesson->text).size(), 2U);
    for (const TextNode& choice : allOf(Kind::Choice, lesson->text))
      EXPECT_EQ(choice.children.back().kind, Kind::Answer) << wordsOf(choice);
    EXPECT_EQ(wordsOf(lesson->text.end()[-2]), "References");

    std::set<std::string> folders;
    for (const TextNode& quotation : allOf(Kind::Quotation, lesson->text)) {
      folders.insert(quotation.target.substr(0, quotation.target.find('/')));
      ASSERT_GT(quotation.text.size(), 40U);
      EXPECT_THAT(*readAsset(quotation.target), HasSubstr(quotation.text));
    }
    // The starter program holds its GLSL in strings.
    EXPECT_EQ(folders.size(), entry.name == "write-your-own" ? 1U : 2U);
    for (const Exercise& exercise : lesson->exercises) EXPECT_GE(exercise.checks.size(), 4U);
    exercises += static_cast<int>(lesson->exercises.size());
  }
  EXPECT_GE(exercises, 10);
}

TEST_F(LessonFile, TheWindowSetsEveryBuiltInFormula) {
  for (const CourseEntry& entry : builtInCourse().lessons) {
    const Lesson lesson = *builtInLesson(entry.name);
    for (const Kind kind : {Kind::Formula, Kind::Equation}) {
      for (const TextNode& formula : allOf(kind, lesson.text))
        EXPECT_TRUE(ui::parseFormula(formula.text)) << formula.text;
    }
    for (const TextNode& words : allOf(Kind::Text, lesson.text))
      EXPECT_THAT(words.text, Not(HasSubstr("$"))) << "a formula that was not recognised";
  }
}

TEST_F(LessonFile, AnUnknownNameSuggestsTheNearest) {
  EXPECT_THAT(builtInLesson("paralax").error().message, HasSubstr("\"parallax\""));
}

TEST_F(LessonFile, TakesItsSceneInlineOrByName) {
  const auto named = parseLesson(lessonFile(R"(, "scene": "./room.json")"), "a.md");
  ASSERT_TRUE(named);
  EXPECT_EQ(named->scenePath, "./room.json");
  EXPECT_FALSE(named->scene);

  const auto written = parseLesson(
      lessonFile(R"(, "scene": {"version": 1, "objects": [{"shape": "box"}]})"), "a.md");
  ASSERT_TRUE(written);
  EXPECT_EQ(written->scene.value_or(Scene{}).objects.size(), 1U);
}

TEST_F(LessonFile, PlainNotesAreNamedByTheirHeadingFrontMatterOrFile) {
  const auto titleOf = [](const char* text) { return parseLesson(text, "notes/week 3.md")->title; };
  EXPECT_EQ(titleOf("# Light &amp; *shade*\nText"), "Light & shade");
  EXPECT_EQ(titleOf("---\nlayout: page\ntitle: \"Optics\"\n---\n## First"), "Optics");
  EXPECT_EQ(titleOf("Just text."), "week 3");
  EXPECT_EQ(parseLesson("---\ntitle: A\n---\n# A\nText", "a.md")->text.size(), 1U);
}

TEST_F(LessonFile, ReadsTheSameAsAWindowsEditorSavesIt) {
  const std::string clean = *builtInLessonText("reflection");
  std::string saved = "\xEF\xBB\xBF\r\n";
  for (const char letter : clean) saved += letter == '\n' ? "\r\n" : std::string(1, letter);
  const Result<Lesson> lesson = parseLesson(saved, "reflection");
  ASSERT_TRUE(lesson) << lesson.error().message;
  EXPECT_EQ(lessonJson(*lesson), lessonJson(*builtInLesson("reflection")));
}

TEST_F(LessonFile, ErrorsNameTheFileAndTheCause) {
  const auto names = [](const char* cause) {
    return AllOf(StartsWith("mine.md"), HasSubstr(cause));
  };
  EXPECT_THAT(errorOf(" \n"), names("empty"));
  EXPECT_THAT(errorOf("<!DOCTYPE html><h1>Not found"), names("web page"));
  EXPECT_THAT(errorOf("```json\n{\"version\": 2}\n```"), names("version 1"));
  EXPECT_THAT(errorOf("\n\n```json\n{\n,}\n```"), names(":5"));
  EXPECT_THAT(errorOf(lessonFile(R"(, "control": [])")), names("\"controls\""));
  EXPECT_THAT(errorOf(lessonFile(R"(, "controls": ["exposur"])")), names("\"exposure\""));
  EXPECT_THAT(errorOf(lessonFile(R"(, "shaders": ["../CMakeLists.txt"])")), names("no shader"));
  EXPECT_THAT(errorOf("[a](?tonemap=ace)"), names("\"aces\""));
  EXPECT_THAT(errorOf("```glsl quote lib/math.glsl nope\n```"), names("no function \"nope\""));
  EXPECT_THAT(errorOf("```check lib/math.glsl square\n```"), names("must follow a starter"));
  EXPECT_THAT(errorOf(std::string(2 << 20, 'a')), names("1 MB"));
}

TEST_F(LessonFile, LinksAndPicturesLeadBesideItAndNeverToAScript) {
  EXPECT_THAT(
      targetsIn("[a](b.md#top) [b](slides.pdf) [c](mailto:a@b.c) [d](https://e.org/?a&amp;b)",
                Kind::Link),
      ElementsAre("?lesson=https://school/week/b.md", "https://school/week/slides.pdf",
                  "mailto:a@b.c", "https://e.org/?a&b"));
  EXPECT_THAT(targetsIn("[a](javascript:x) [b](JaVaScRiPt:x) <vbscript:x> [d](data:text/html,x)",
                        Kind::Link),
              ElementsAre("", "", "", ""));
  EXPECT_THAT(targetsIn("![a](../fig.png) ![b](file:///etc/a.png)", Kind::Picture),
              ElementsAre("https://school/fig.png", ""));
}

TEST_F(LessonFile, AStarterReplacesOneFunctionOrAWholeFile) {
  const auto lesson = parseLesson(
      "```glsl starter lib/refract.glsl refractRay\nGAP\n```\n"
      "```glsl starter lib/reflect.glsl\nWHOLE\n```\n",
      "a.md");
  ASSERT_TRUE(lesson) << lesson.error().message;
  EXPECT_THAT(lesson->starters.at("lib/refract.glsl"),
              AllOf(HasSubstr("\nGAP\n\n"), Not(HasSubstr("vec3 refractRay(")),
                    HasSubstr("float fresnelDielectric(")));
  EXPECT_EQ(lesson->starters.at("lib/reflect.glsl"), "WHOLE\n");
  EXPECT_EQ(lesson->shaders.size(), 2U);
  EXPECT_EQ(allOf(Kind::Exercise, lesson->text).size(), 2U);
  EXPECT_THAT(errorOf("```glsl starter lib/reflect.glsl nope\n```"),
              HasSubstr("no function \"nope\""));
}

TEST_F(LessonFile, ACourseListsOwnAndBuiltInLessons) {
  const auto parse = [](const std::string& lessons) {
    return parseCourse(
        R"({"version": 1, "title": "T", "parts": [{"title": "P", "lessons": [)" + lessons + "]}]}",
        "https://school/course.json", &builtInCourse());
  };
  const Result<Course> course = parse(R"("skybox", "./a.md", {"lesson": "b.md", "title": "B"})");
  ASSERT_TRUE(course) << course.error().message;
  EXPECT_EQ(course->lessons[0].title, "The skybox");
  EXPECT_EQ(course->lessons[1].name, "https://school/a.md");
  EXPECT_EQ(course->lessons[2].title + course->lessons[2].part, "BP");
  EXPECT_EQ(courseJson(*parseCourse(courseJson(*course), "", nullptr)), courseJson(*course));
  EXPECT_THAT(parse(R"("skybx")").error().message, HasSubstr("\"skybox\""));
  EXPECT_THAT(parse("").error().message, HasSubstr("needs a lesson"));
}

}  // namespace
}  // namespace mirrorball
