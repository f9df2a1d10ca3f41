// Undo, homework, and work that is kept across scenes, runs and windows.
#include <gmock/gmock.h>

#include <regex>
#include <string>
#include <vector>

#include "app/shader_editing.hpp"
#include "core/assets.hpp"
#include "course/lesson.hpp"
#include "course/moved_shaders.hpp"
#include "support/desk.hpp"

namespace mirrorball::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string kReflect = "lib/reflect.glsl";
const std::string kRefract = "lib/refract.glsl";

std::vector<std::string> titlesIn(const Desk& desk) {
  std::vector<std::string> titles;
  for (const Keeper::Entry& entry : desk.app.keeper.entries()) titles.push_back(entry.title);
  return titles;
}

void bringBack(Desk& desk, int index) {
  desk.app.keeper.bringBack(std::string(desk.app.keeper.entries().at(index).key));
  desk.settle();
}

class Work : public testing::Test {
 protected:
  const std::string& name() const { return app.scene().objects[0].name; }
  const ShaderEdits& edits() const { return app.document().shaderEdits(); }

  Machine machine;
  Desk desk{machine};
  App& app = desk.app;
};

TEST_F(Work, UndoAndRedoWalkThroughEditsAndScenesButLeaveTheCameraAndPreferences) {
  desk.open("scene=a.json");
  desk.rename("First");
  desk.open("scene=b.json");
  desk.rename("Second");
  app.run(*command::set({{"ui.theme", "dark"}}));
  app.run(command::moveCamera({{1, 2, 3}}));
  app.input(KeyEvent{"z", true, {.control = true}});
  EXPECT_EQ(name(), "");
  EXPECT_EQ(app.camera().position, vec3(1, 2, 3));
  app.undo();
  EXPECT_EQ(name(), "First");
  EXPECT_EQ(app.settings().uiTheme, UiTheme::Dark);
  app.redo();
  app.input(KeyEvent{"Z", true, {.shift = true, .control = true}});
  EXPECT_EQ(name(), "Second");
}

TEST_F(Work, AnEditOfAShaderThatHasMovedIsKeptAsTextAndSaysWhereItWent) {
  desk.open("scene=a.json");
  app.run(command::overwriteShaders("Edit", {{"lib/tonemap.glsl", "// Mine."}}));
  desk.quit();

  Desk later(machine);
  later.open("scene=a.json");
  EXPECT_THAT(shadersOnOffer(later.app.document()), testing::Contains("lib/tonemap.glsl"));
  EXPECT_EQ(shaderText(later.app.document(), "lib/tonemap.glsl"), "// Mine.");
  EXPECT_THAT(later.banners(), HasSubstr("lib/tonemap.glsl has moved to post/tone_mappers.glsl"));
  EXPECT_THAT(later.banners(), testing::Not(HasSubstr("Edited shaders are drawing")));
}

TEST_F(Work, EveryShaderThatTheChangelogSaysHasMovedIsThere) {
  const std::string changelog = *readAsset("CHANGELOG.md");
  const std::regex oldName(R"(`(\w+/\w+)`(?=.*\| `))");
  int count = 0;
  for (std::sregex_iterator name(changelog.begin(), changelog.end(), oldName), end; name != end;
       ++name, ++count) {
    const std::string path = (*name)[1].str() + ".glsl";
    EXPECT_TRUE(gl::ShaderSources().text(newPlaceOfShader(path).value_or(""))) << path;
  }
  EXPECT_GT(count, 50);
}

TEST_F(Work, ALessonThatNamesMovedShadersOpensWithItsStarterAsText) {
  machine.files["old.md"] =
      "```json\n{\"version\": 1, \"title\": \"Old\", \"scene\": \"a.json\", \"shaders\": "
      "[\"passes/reflector.glsl\"]}\n```\n"
      "```glsl starter lib/shadow.glsl litShare\n// Fill this in.\n```\n";
  desk.open("lesson=old.md");
  ASSERT_THAT(desk.failures, IsEmpty());
  const Lesson& lesson = *app.document().lesson;
  EXPECT_THAT(lesson.shaders, ElementsAre("render/forward.glsl", "shadows/lookup.glsl"));
  EXPECT_THAT(lesson.starters, IsEmpty());
  EXPECT_THAT(lesson.text.at(0).text, HasSubstr("Fill this in"));
  EXPECT_THAT(desk.warnings,
              HasSubstr("passes/reflector.glsl, which has moved to render/forward.glsl"));
}

TEST_F(Work, ASkyThatIsLoadedAgainSharesTheCopyThatUndoHolds) {
  desk.open("scene=a.json&sky=white");
  const SkyImage* first = app.scene().sky.image.get();
  desk.open("scene=b.json&sky=black");
  EXPECT_NE(app.scene().sky.image.get(), first);
  desk.open("scene=a.json&sky=white");
  EXPECT_EQ(app.scene().sky.image.get(), first);
}

TEST(History, ADragIsOneStepAndAPauseBeginsAnother) {
  Machine machine;
  Desk desk(machine);
  desk.open("scene=a.json");
  History history = desk.app.history();
  for (const double now : {0.0, 0.5, 1.0, 5.0, 5.5})
    history.apply(command::adjust(**findSetting("exposure"), now + 2), now);
  for (const float exposure : {3.F, 1.F}) {
    history.undo();
    EXPECT_EQ(history.present().settings.values().exposure, exposure);
  }
}

TEST_F(Work, WhatWasUndoneCanBeHadEvenAfterAnotherChange) {
  desk.open("scene=a.json");
  desk.rename("Undone");
  app.run(command::editShader(kReflect, "// undone"));
  app.undo();
  app.undo();
  app.run(*command::set({{"exposure", "5"}}));
  bringBack(desk, 0);
  EXPECT_EQ(name(), "Undone");
  EXPECT_EQ(edits().at(kReflect), "// undone");
}

TEST_F(Work, EveryChangedSceneOutlastsTheRunWithItsOwnFiles) {
  desk.open("lesson=skybox");
  desk.rename("First");
  desk.open("scene=a.json");
  desk.drop({"sky.hdr", "cube.obj"});
  desk.rename("Second");
  desk.open("scene=glass");
  desk.quit();
  for (const char* file : {"a.json", "sky.hdr", "cube.obj"}) machine.files.erase(file);

  Desk later(machine);
  later.open("lesson=skybox");
  EXPECT_THAT(titlesIn(later), ElementsAre("a.json: Name it Second", HasSubstr("Name it First")));
  ASSERT_EQ(later.banners(), "You changed this scene before\n");
  later.app.pressBanner(0);
  later.settle();
  EXPECT_EQ(later.app.scene().objects[0].name, "First");
  bringBack(later, 0);
  const Scene& scene = later.app.scene();
  EXPECT_EQ(scene.objects[0].name, "Second");
  EXPECT_TRUE(scene.objects.back().model && scene.sky.image &&
              scene.sky.image->images[0].width == 16);
  later.quit();
  EXPECT_EQ(later.app.keeper.shelf.items().size(), 2);
}

TEST_F(Work, DeletingKeptWorkOrUndoingAllOfItLeavesNothingBehind) {
  const auto files = machine.files;
  desk.open("scene=a.json");
  desk.drop({"sky.hdr"});
  desk.quit();
  desk.drop({"cube.obj"});
  desk.open("scene=b.json");
  app.keeper.discard(std::string(app.keeper.entries().at(0).key));
  desk.rename("Slip");
  desk.quit();
  app.undo();
  desk.quit();
  EXPECT_THAT(machine.storage, IsEmpty());
  EXPECT_EQ(machine.files, files);
}

TEST_F(Work, ShaderEditsBelongToTheirLessonAndThePictureSaysSo) {
  desk.open("lesson=reflection");
  app.run(command::editShader(kReflect, "// unfinished"));
  EXPECT_EQ(desk.banners(), "Edited shaders are drawing\n");
  app.pressBanner(0);
  EXPECT_EQ(desk.banners(), "The shipped shaders are drawing\n");
  desk.open("lesson=parallax");
  EXPECT_THAT(edits(), IsEmpty());
  EXPECT_EQ(desk.banners(), "");
  desk.open("lesson=reflection");
  EXPECT_EQ(edits().at(kReflect), "// unfinished");
}

TEST_F(Work, ShadersThatWereResetOutlastTheRun) {
  desk.open("lesson=reflection");
  app.run(command::overwriteShaders("Edit", {{kReflect, "// one"}, {kRefract, "// two"}}));
  const ShaderEdits before = edits();
  app.run(command::resetShaders(""));
  Desk later(machine);
  later.open("scene=a.json");
  bringBack(later, 0);
  EXPECT_EQ(later.app.document().lessonName(), "reflection");
  EXPECT_EQ(later.app.document().shaderEdits(), before);
}

TEST_F(Work, HomeworkOpensApartAndClosingItBringsYoursBack) {
  Desk student(machine);
  student.app.keeper.setStudentName("Ada");
  student.open(
      "lesson=reflection&exposure=-1&time=2&paused=true&camera=1,2,3,0,0,0,30&ui.theme=light");
  student.app.run(command::editShader(kReflect, "// theirs"));
  student.saveAs(Export::Homework, "ada.zip");
  machine.storage.clear();

  desk.open("lesson=reflection");
  desk.rename("Mine");
  app.run(command::overwriteShaders("Edit", {{kReflect, "// one"}, {kRefract, "// two"}}));
  const ShaderEdits mine = edits();
  desk.drop({"ada.zip"});
  desk.drop({"ada.zip"});
  EXPECT_EQ(desk.banners(), "Homework: ada.zip by Ada\n");
  EXPECT_EQ(edits(), student.app.document().shaderEdits());
  EXPECT_EQ(app.document().viewpoint, student.app.document().viewpoint);
  EXPECT_EQ(app.settings().exposure, -1);
  EXPECT_EQ(app.settings().uiTheme, UiTheme::Auto);

  app.run(command::editShader(kReflect, "// corrected"));
  app.pressBanner(0);
  EXPECT_EQ(name(), "Mine");
  EXPECT_EQ(edits(), mine);
  desk.quit();
  Desk later(machine);
  later.open("lesson=reflection");
  EXPECT_EQ(later.app.document().shaderEdits(), mine);
  bringBack(later, 0);
  EXPECT_EQ(later.banners(), "Homework: ada.zip by Ada (changed)\n");
  EXPECT_EQ(later.app.document().shaderEdits().at(kReflect), "// corrected");
}

TEST_F(Work, TwoWindowsShareEditsAndUndoInOneLeavesTheOthersAlone) {
  Desk second(machine);
  for (Desk* window : {&desk, &second}) window->open("lesson=reflection");
  app.run(command::editShader(kReflect, "// first"));
  second.app.run(command::editShader(kRefract, "// second"));
  desk.settle();
  second.settle();
  EXPECT_EQ(edits().size(), 2);
  EXPECT_EQ(second.app.document().shaderEdits(), edits());
  app.undo();
  second.settle();
  EXPECT_EQ(second.app.document().shaderEdits(), (ShaderEdits{{kRefract, "// second"}}));
}

TEST_F(Work, ADamagedEntryIsReportedAndNeverWrittenOver) {
  desk.open("scene=a.json");
  app.run(command::editShader(kReflect, "// hours of work"));
  std::string& entry = machine.storage.begin()->second;
  entry.pop_back();
  const std::string damaged = entry;
  Desk later(machine);
  later.open("scene=a.json");
  later.app.run(command::editShader(kReflect, "// anew"));
  EXPECT_THAT(later.warnings, HasSubstr("damaged"));
  EXPECT_THAT(machine.storage, testing::Contains(testing::Pair(testing::_, damaged)));
}

TEST_F(Work, TheFirstReleasesEditsGoToTheirLessons) {
  app.keeper.adoptFirstReleaseEdits({{kReflect, "// old"}});
  Desk later(machine);
  for (const std::string query : {"scene=a.json", "lesson=reflection", "lesson=parallax"}) {
    later.open(query);
    EXPECT_EQ(later.app.document().shaderEdits().size(), query == "lesson=parallax" ? 0 : 1)
        << query;
  }
}

TEST_F(Work, IsUnsavedUntilItIsSavedOrUndone) {
  desk.open("scene=a.json");
  EXPECT_FALSE(app.keeper.unsaved.any());
  desk.drop({"sky.hdr"});
  app.undo();
  EXPECT_FALSE(app.keeper.unsaved.any());
  app.redo();
  desk.open("scene=b.json");
  EXPECT_TRUE(app.keeper.unsaved.any());
  app.undo();
  app.keeper.unsaved.saved(app.document(), false);
  EXPECT_FALSE(app.keeper.unsaved.any());
}

}  // namespace
}  // namespace mirrorball::test
