// The application without a GPU: loading, the layers of settings, and links.
#include <gmock/gmock.h>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "app/controls.hpp"
#include "app/setting_groups.hpp"
#include "course/lesson.hpp"
#include "scene/file/scene_file.hpp"
#include "support/desk.hpp"
#include "support/io_fixtures.hpp"

namespace mirrorball::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string kSchool = "https://school/week/";

class Application : public testing::Test {
 protected:
  void adjust(const char* name, double value) {
    app.run(command::adjust(**findSetting(name), value));
  }

  Machine machine;
  Desk desk{machine};
  App& app = desk.app;
};

TEST_F(Application, NeedsNoFrameBeforeItHasAScene) {
  app.display.resize({{64, 64}, {64, 64}});
  app.loader.open({.sources = {"a.json"}});
  EXPECT_FALSE(app.display.needsFrame());
  desk.settle();
  EXPECT_TRUE(app.display.needsFrame());
}

TEST_F(Application, TheUserOverridesTheLessonWhichOverridesTheScene) {
  desk.open("lesson=" + kSchool + "lesson.md&antialias=false");
  EXPECT_EQ(app.settings().tonemap, ToneMapper::None);
  EXPECT_EQ(app.settings().exposure, 2);
  adjust("exposure", 3);
  EXPECT_EQ(desk.query(), "v=1&lesson=" + kSchool + "lesson.md&exposure=3&antialias=false");
}

TEST_F(Application, AFailedLoadChangesNothing) {
  desk.open("scene=a.json&exposure=3&time=3");
  const std::string before = desk.query();
  for (const char* query :
       {"sky=gone.hdr&exposure=2&sky.layout=spheremap&paused", "lesson=./gone.md"}) {
    desk.open(query);
    EXPECT_THAT(desk.failures.back(), HasSubstr("gone."));
    EXPECT_EQ(desk.query(), before);
  }
  machine.files["empty.json"] = " {}\n";
  desk.drop({"empty.json"});
  EXPECT_THAT(desk.failures.back(), HasSubstr("empty.json: it is empty"));
  EXPECT_EQ(desk.query(), before);
  EXPECT_THAT(app.history().undoLabel(), IsEmpty());
}

TEST_F(Application, AMisspeltBuiltInNameGetsTheNearest) {
  machine.files["lamp.json"] = R"({"objects": [{"mesh": "builtin:models/lmap.obj"}]})";
  desk.open("scene=rooom");
  desk.open("scene=a.json&sky=nigth");
  desk.open("scene=lamp.json");
  desk.drop({"forrest"});
  EXPECT_THAT(desk.failures,
              ElementsAre(HasSubstr("\"room\""), HasSubstr("\"night\""),
                          HasSubstr("\"builtin:models/lamp.obj\""), HasSubstr("\"forest\"")));
}

TEST_F(Application, OnlyTheNewestLoadCounts) {
  app.loader.load({.scene = "a.json"});
  app.loader.load({.scene = "b.json"});
  desk.settle();
  EXPECT_EQ(desk.query(), "v=1&scene=b.json");
  EXPECT_THAT(app.history().undoLabel(), IsEmpty());
}

TEST_F(Application, ACommandGivenDuringALoadOutlastsIt) {
  desk.open("scene=a.json");
  app.loader.open({.lesson = kSchool + "lesson.md"});
  app.loader.runInOrder(*command::set({{"exposure", "-4"}}));
  EXPECT_EQ(app.settings().exposure, -4);
  desk.settle();
  EXPECT_EQ(desk.query(), "v=1&lesson=" + kSchool + "lesson.md&exposure=-4");
}

TEST_F(Application, ANewSkyKeepsTheCameraAndTheChanges) {
  desk.open("scene=a.json&camera=1,2,3,0,0,0,30&exposure=3");
  app.loader.load({.sky = "black"});
  desk.settle();
  EXPECT_EQ(desk.query(), "v=1&scene=a.json&sky=black&camera=1,2,3,0,0,0,30&exposure=3");
}

TEST_F(Application, ALinkNamesAddressesButNotTheUsersOwnFilesAndSaysSo) {
  desk.open("scene=a.json");
  desk.drop({kSchool + "sky.hdr"});
  EXPECT_EQ(desk.query(), "v=1&scene=a.json&sky=" + kSchool + "sky.hdr");
  EXPECT_EQ(desk.leftOut(), "");

  desk.drop({"sky.hdr", "cube.obj"});
  app.run(command::editShader("lib/brdf.glsl", "// mine"));
  EXPECT_THAT(desk.query(), testing::MatchesRegex("v=1&scene=a.json&camera=[^&]*"));
  EXPECT_EQ(desk.leftOut(),
            "The link leaves out your own sky, your own model and the edited shaders.");
  desk.open("lesson=lesson.md");
  EXPECT_EQ(desk.query(), "v=1");
  EXPECT_EQ(desk.leftOut(), "The link leaves out your own lesson and your own scene.");
}

TEST_F(Application, ALinkCarriesSeveralModelsAndTheChangesToObjects) {
  desk.open("sky=white");
  desk.drop({kSchool + "cube.obj"});
  desk.drop({kSchool + "crate.obj"});
  app.run(command::editScene("Edit", [](Scene& scene) {
    scene.objects.erase(scene.objects.begin() + 2);
    scene.objects.back().rotation.y = 30;
    scene.lights.clear();
  }));
  Desk reader(machine);
  reader.open(desk.query());
  EXPECT_EQ(desk.leftOut(), "");
  EXPECT_EQ(writeScene(reader.app.scene()).substr(200), writeScene(app.scene()).substr(200));
  EXPECT_LT(glm::distance(reader.app.camera().position, app.camera().position), 1e-5);
  EXPECT_LT(desk.query().size(), 700);
}

TEST_F(Application, ALinksSceneMayFailWithoutCostingItsLesson) {
  app.loader.open(*parseLink("lesson=skybox&sky=gone.hdr&exposure=1"), {.mayFallBack = true});
  desk.settle();
  EXPECT_EQ(desk.query(), "v=1&lesson=skybox&exposure=1");
  EXPECT_THAT(desk.warnings, HasSubstr("gone.hdr"));
}

TEST_F(Application, ASecondModelJoinsTheFirstButANamedOneReplacesTheNamedOne) {
  desk.open("scene=a.json&model=cube.obj");
  desk.drop({"crate.obj"});
  EXPECT_EQ(app.scene().objects.size(), 4);
  app.loader.load({.models = {kSchool + "cube.obj"}});
  desk.settle();
  ASSERT_EQ(app.scene().objects.size(), 4);
  EXPECT_EQ(app.scene().objects[2].modelSource, "crate.obj");
}

TEST_F(Application, FilesThatComeLaterCompleteAModelInAnyOrder) {
  machine.files["square.obj"] = kSquareObj;
  machine.files["x/y/model.mtl"] = "newmtl paint\nmap_Kd paint.png\n";
  machine.files["z/z/paint.png"] = plainPng({4, 4});
  using Drops = std::vector<std::vector<std::string>>;
  for (const Drops& drops :
       {Drops{{"x/y/model.mtl", "z/z/paint.png"}}, Drops{{"x/y/model.mtl"}, {"z/z/paint.png"}},
        Drops{{"z/z/paint.png"}, {"x/y/model.mtl"}}}) {
    desk.open("scene=a.json");
    desk.drop({"square.obj"});
    app.run(command::editScene("Move", [](Scene& scene) { scene.objects.back().position.y = 7; }));
    for (const std::vector<std::string>& files : drops) desk.drop(files);
    ASSERT_EQ(app.scene().objects.size(), 3);
    const Object& square = app.scene().objects.back();
    EXPECT_TRUE(square.model->parts[0].material.map(Map::Color).image);
    EXPECT_EQ(square.position.y, 7);
  }
  EXPECT_THAT(desk.failures, IsEmpty());
}

TEST_F(Application, ALoadedSceneOpensAsItWasSaved) {
  desk.open("scene=a.json&time=2.5&paused=true&tonemap=agx");
  desk.saveAs(Export::Scene, "saved.json");
  Desk other(machine);
  other.open("scene=b.json&quality.adaptive=false&antialias=false&tonemap=aces");
  other.drop({"saved.json"});
  EXPECT_EQ(other.app.settings().tonemap, ToneMapper::Agx);
  EXPECT_EQ(other.app.clock(), (Clock{2.5, true}));
  // What the page or the command line asked for stays, where the scene is silent.
  EXPECT_EQ(other.query(), "v=1&paused=true&antialias=false&quality.adaptive=false");
}

TEST_F(Application, ALessonsLinkStartsAfreshButKeepsTheSceneSkyAndModel) {
  desk.open("lesson=skybox&scene=a.json&sky=black&model=cube.obj&exposure=3&ui.large-text=true");
  desk.rename("Mine");
  desk.follow("tonemap=aces&time=2&paused=true");
  EXPECT_THAT(desk.query(),
              testing::ContainsRegex("scene=a.json&sky=black&model=cube.obj&camera=[^&]*&time=2&"
                                     "paused=true&tonemap=aces&ui.large-text=true&edit="));
  desk.follow("tonemap=agx");
  EXPECT_FALSE(app.clock().paused);
  EXPECT_EQ(desk.loads, 1);
}

TEST_F(Application, ASkyOrSceneFromALessonsLinkLastsUntilTheNextLink) {
  desk.open("lesson=" + kSchool + "lesson.md");
  desk.drop({"sky.hdr"});
  desk.follow(app.document().lesson->text[0].children[0].target);
  EXPECT_EQ(app.scene().sky.source, kSchool + "sky.hdr");
  desk.rename("Mine");
  desk.follow("scene=glass");
  EXPECT_GT(app.scene().objects.size(), 2);
  desk.follow("exposure=0");
  EXPECT_EQ(app.scene().sky.source, "sky.hdr");
  EXPECT_EQ(app.scene().objects[0].name, "Mine");
  EXPECT_EQ(app.settings().tonemap, ToneMapper::None);
  EXPECT_THAT(desk.failures, IsEmpty());
}

TEST_F(Application, ResetGoesBackToTheLatestStart) {
  desk.open("scene=a.json");
  app.run(command::startFrom(*parseLink("reflection.mode=box")));
  app.input(WheelEvent{{0, 1}});
  app.run(command::setTime(4));
  adjust("exposure", 99);
  EXPECT_EQ(app.settings().exposure, 20);
  app.run(command::reset());
  EXPECT_EQ(desk.query(), "v=1&scene=a.json&reflection.mode=box");
}

TEST_F(Application, AClickSelectsWhileTheScenePanelIsOpen) {
  app.display.resize({{100, 100}, {200, 200}});
  desk.open("scene=a.json&ui.panel=scene&camera=0,0,5,0,0,0");
  const auto click = [&](vec2 position) {
    app.input(PointerEvent{PointerPhase::Down, position});
    app.input(PointerEvent{PointerPhase::Up, position});
    return app.selection();
  };
  EXPECT_EQ(click({50, 50}), 0);
  EXPECT_EQ(click({2, 2}), std::nullopt);
}

TEST(Controls, AListNamesSettings) {
  EXPECT_TRUE(parseControls("exposure, tonemap,"));
  EXPECT_THAT(errorOf(parseControls("tonemapp")), HasSubstr("\"tonemap\""));
  EXPECT_THAT(errorOf(parseControls("ful")), HasSubstr("\"full\""));
}

TEST(SettingGroups, HoldEverySettingOnce) {
  std::size_t count = 0;
  for (const SettingGroup& group : settingGroups()) {
    EXPECT_FALSE(group.settings.empty());
    count += group.settings.size();
  }
  EXPECT_EQ(count, settingsTable().size());
}

}  // namespace
}  // namespace mirrorball::test
