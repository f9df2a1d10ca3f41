// Nothing in a lesson is inert: each control, link and exercise changes what is seen.
#include <string>

#include "app/shader_editing.hpp"
#include "gpu/lessons/reader.hpp"
#include "ui/slides.hpp"

namespace mirrorball::test {
namespace {

/// Far from the present value, or the next choice.
double otherValue(const SettingInfo& info, double value) {
  if (info.type == SettingType::Switch) return 1 - value;
  if (info.type == SettingType::Choice)
    return value + 1 < static_cast<double>(info.choices.size()) ? value + 1 : 0;
  if (info.name == "pathtraced.samples") return 1;
  return value - info.min > 0.1 * (info.max - info.min) ? info.min + 0.02 * (info.max - info.min)
                                                        : info.max;
}

TEST_F(LessonReader, EveryControlAndLinkChangesWhatIsSeen) {
  constexpr ivec2 kSmall{160, 90};
  ui::Slides slides(app());
  const auto seen = [&] {
    return slides.draw({kSmall, app().clock().time, app().camera()}).value().texels;
  };
  for (const CourseEntry& entry : builtInCourse().lessons) {
    // Few samples show a change as well as many.
    const std::string quickly = "&paused&pathtraced.samples=2";
    go("lesson=" + entry.name + quickly);
    const Document opened = app().document();
    const auto start = seen();
    for (const std::string& name : opened.lesson->controls) {
      const SettingInfo& info = **findSetting(name);
      app().run(command::adjust(info, otherValue(info, info.get(app().settings()))));
      EXPECT_TRUE(seen() != start) << entry.name << ": " << name;
      go(quickly);
    }
    // Those under "Try this" have tests of their own.
    for (const TextNode& block : opened.lesson->text) {
      if (block.kind == TextNode::Kind::Heading) break;
      for (const auto& [words, query] : linksIn(block)) {
        go(query + quickly);
        EXPECT_TRUE(seen() != start) << entry.name << ": " << words;
      }
    }
  }
}

TEST_F(LessonReader, EveryStarterSpoilsItsLessonsPicture) {
  for (const CourseEntry& entry : builtInCourse().lessons) {
    const Lesson lesson = *builtInLesson(entry.name);
    // The GPU looks this lesson's cube map up by itself, as the text says.
    if (entry.name == "cube-lookup") continue;
    const char* asTheTextAsks = entry.name == "parallax" ? "&reflection.mode=box" : "";
    for (const auto& [path, starter] : lesson.starters) {
      go("lesson=" + entry.name + "&paused&pathtraced.samples=2" + asTheTextAsks);
      app().display.compileShaders();
      const Sight solved = look();
      app().run(useStarter(app().document(), path).value());
      app().display.compileShaders();
      EXPECT_GT(look().differs(solved), 0.002) << entry.name;
    }
  }
}

}  // namespace
}  // namespace mirrorball::test
