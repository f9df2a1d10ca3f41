#include "course/lesson.hpp"

#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "core/assets.hpp"
#include "scene/file/json.hpp"
#include "support/asset_roots.hpp"

namespace mirrorball {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class LessonFile : public testing::Test {
 protected:
  void SetUp() override { setAssetRoots({test::sourceDir().string()}); }
};

std::string lessonFile(const std::string& header, const std::string& text = "") {
  return "```json\n{\"version\": 1, \"title\": \"T\"" + header + "}\n```\n" + text;
}

std::string errorOf(const std::string& source) {
  const Result<Lesson> lesson = parseLesson(source, "mine.md");
  return lesson ? "no error" : lesson.error().message;
}

TEST_F(LessonFile, EveryBuiltInOneIsComplete) {
  for (const std::string_view name : kLessonNames) {
    SCOPED_TRACE(name);
    const Result<Lesson> lesson = builtInLesson(name);
    ASSERT_TRUE(lesson) << lesson.error().message;
    EXPECT_FALSE(lesson->summary.empty());
    EXPECT_GE(lesson->controls.size(), 2U);
    EXPECT_FALSE(lesson->shaders.empty());
    EXPECT_THAT(lessonJson(*lesson), HasSubstr("\"equation\""));
    const TextNode& thingsToTry = lesson->text.back();
    EXPECT_EQ(thingsToTry.kind, TextNode::Kind::List);
    EXPECT_THAT(thingsToTry.children.size(), testing::AnyOf(2U, 3U));
  }
  EXPECT_EQ(JsonDocument(lessonListJson(), "list").root().size(), kLessonNames.size());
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

TEST_F(LessonFile, ReadsTheSameAsAWindowsEditorSavesIt) {
  const Result<std::string> clean = readAsset("assets/lessons/reflection.md");
  ASSERT_TRUE(clean);
  std::string saved = "\xEF\xBB\xBF\r\n";
  for (const char letter : *clean) saved += letter == '\n' ? "\r\n" : std::string(1, letter);
  const Result<Lesson> lesson = parseLesson(saved, "reflection");
  ASSERT_TRUE(lesson) << lesson.error().message;
  EXPECT_EQ(lessonJson(*lesson), lessonJson(*builtInLesson("reflection")));
}

TEST_F(LessonFile, ErrorsNameTheFileAndTheCause) {
  const auto names = [](const char* cause) {
    return AllOf(StartsWith("mine.md"), HasSubstr(cause));
  };
  EXPECT_THAT(errorOf(""), names("```json"));
  EXPECT_THAT(errorOf("```json\n{\"version\": 2}\n```"), names("version 1"));
  EXPECT_THAT(errorOf(lessonFile(R"(, "control": [])")), names("\"controls\""));
  EXPECT_THAT(errorOf(lessonFile(R"(, "controls": ["exposur"])")), names("\"exposure\""));
  EXPECT_THAT(errorOf(lessonFile(R"(, "shaders": ["../CMakeLists.txt"])")), names("no shader"));
  EXPECT_THAT(errorOf(lessonFile("", "[a](?tonemap=ace)")), names("\"aces\""));
  EXPECT_THAT(errorOf(lessonFile("", "\n$\\nope$")), names(":5: "));
  EXPECT_THAT(errorOf(lessonFile("", std::string(2 << 20, 'a'))), names("1 MB"));
}

TEST_F(LessonFile, AStarterReplacesOneFunctionOrAWholeFile) {
  const auto lesson =
      parseLesson(lessonFile("",
                             "```glsl starter lib/refract.glsl refractRay\nGAP\n```\n"
                             "```glsl starter lib/reflect.glsl\nWHOLE\n```\n"),
                  "a.md");
  ASSERT_TRUE(lesson) << lesson.error().message;
  EXPECT_THAT(lesson->starters.at("lib/refract.glsl"),
              AllOf(HasSubstr("\nGAP\n\n"), Not(HasSubstr("vec3 refractRay(")),
                    HasSubstr("float fresnelDielectric(")));
  EXPECT_EQ(lesson->starters.at("lib/reflect.glsl"), "WHOLE\n");
  EXPECT_EQ(lesson->shaders.size(), 2U);
  EXPECT_TRUE(lesson->text.empty());
  EXPECT_THAT(errorOf(lessonFile("", "```glsl starter lib/reflect.glsl nope\n```")),
              HasSubstr("no function \"nope\""));
}

}  // namespace
}  // namespace mirrorball
