// The application without a GPU: loading, the layers of settings, links and homework.
#include "app/app.hpp"

#include <gmock/gmock.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/exports.hpp"
#include "app/lesson.hpp"
#include "app/setting_groups.hpp"
#include "io/load.hpp"

namespace mirrorball {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Loaded sceneWith(std::vector<SettingChange> settings, std::size_t objects = 1) {
  Loaded loaded{.scene = Scene()};
  loaded.scene->settings = std::move(settings);
  loaded.scene->objects.resize(objects);
  return loaded;
}

class Application : public testing::Test, public Host {
 public:
  void load(int newTicket, const Sources& sources) override {
    ticket = newTicket;
    asked.push_back(sources);
  }
  void cancelLoad(int old) override { cancelled.push_back(old); }
  void notify(AppEvent event, std::string_view detail) override {
    if (event == AppEvent::Failed) failures.emplace_back(detail);
  }

  void open(std::string_view query, Loaded answer, std::shared_ptr<const Lesson> lesson = nullptr) {
    app.open(*parseLink(query), std::move(lesson));
    app.finishLoad(ticket, std::move(answer));
  }
  void drop(Result<Loaded> loaded) { app.finishLoad(app.beginLoad("file"), std::move(loaded)); }
  std::string query() const { return linkQuery(app.link()); }

  App app{*this};
  int ticket = 0;
  std::vector<Sources> asked;
  std::vector<int> cancelled;
  std::vector<std::string> failures;
};

std::shared_ptr<const Lesson> lessonWith(std::vector<SettingChange> settings) {
  return std::make_shared<const Lesson>(Lesson{.name = "own.md", .settings = std::move(settings)});
}

TEST_F(Application, NeedsNoFrameBeforeItHasAScene) {
  app.resize({{64, 64}, {64, 64}});
  app.open({});
  EXPECT_THAT(asked, ElementsAre(Sources{"default"}));
  EXPECT_FALSE(app.needsFrame());
  app.finishLoad(ticket, sceneWith({}));
  EXPECT_TRUE(app.needsFrame());
}

TEST_F(Application, TheUserOverridesTheLessonWhichOverridesTheScene) {
  open("lesson=own.md&tonemap=neutral",
       sceneWith({{"tonemap", "none"}, {"exposure", "1"}, {"antialias", "false"}}),
       lessonWith({{"tonemap", "aces"}, {"exposure", "2"}}));
  EXPECT_EQ(app.settings().tonemap, ToneMapper::Neutral);
  EXPECT_EQ(app.settings().exposure, 2);
  EXPECT_FALSE(app.settings().antialias);
  EXPECT_EQ(query(), "v=1&lesson=own.md&tonemap=neutral");
}

TEST_F(Application, AFailedLoadChangesNothing) {
  open("exposure=1&time=3", sceneWith({}, 3));
  const std::string before = query();
  app.open(*parseLink("sky=gone.hdr&exposure=2"));
  app.finishLoad(ticket, failure("gone.hdr: no such file"));
  EXPECT_THAT(failures, ElementsAre("gone.hdr: no such file"));
  EXPECT_EQ(query(), before);
  EXPECT_EQ(app.scene().objects.size(), 3);
}

TEST_F(Application, OnlyTheNewestLoadCounts) {
  app.load({.scene = "slow.json"});
  const int slow = ticket;
  app.load({.scene = "quick.json"});
  EXPECT_THAT(cancelled, ElementsAre(slow));
  app.finishLoad(ticket, sceneWith({}, 2));
  app.finishLoad(slow, sceneWith({}, 5));
  EXPECT_EQ(app.scene().objects.size(), 2);
  EXPECT_EQ(query(), "v=1&scene=quick.json");
}

TEST_F(Application, ANewSkyKeepsTheLessonTheCameraAndTheChanges) {
  open("lesson=own.md&camera=1,2,3,0,0,0,30&exposure=1", sceneWith({}), lessonWith({}));
  app.load({.sky = "white"});
  app.finishLoad(ticket, Loaded{.sky = Sky{"white"}});
  EXPECT_EQ(query(), "v=1&lesson=own.md&sky=white&camera=1,2,3,0,0,0,30&exposure=1");
}

TEST_F(Application, ALinkDoesNotNameTheUsersOwnFiles) {
  open("sky=white", Loaded{.scene = Scene(), .sky = Sky{"white"}});
  drop(Loaded{.sky = Sky{"/home/me/private.hdr"}});
  EXPECT_EQ(query(), "v=1");
}

TEST_F(Application, ALoadedSceneOpensAsItWasSaved) {
  open("quality.adaptive=false&antialias=false&tonemap=agx", sceneWith({}));
  app.set(**findSetting("exposure"), 3);
  drop(sceneWith({{"tonemap", "none"}}));
  EXPECT_EQ(app.settings().tonemap, ToneMapper::None);
  EXPECT_EQ(app.settings().exposure, 0);
  // What the page or the command line asked for stays, where the scene is silent.
  EXPECT_EQ(query(), "v=1&antialias=false&quality.adaptive=false");
}

TEST_F(Application, ALessonsLinkStartsAfreshWithoutLoading) {
  open("lesson=own.md&exposure=1&ui.large-text=true", sceneWith({}), lessonWith({}));
  app.editScene().objects.resize(4);
  ASSERT_TRUE(app.followLink("tonemap=aces&time=2&paused=true"));
  EXPECT_EQ(query(), "v=1&lesson=own.md&time=2&paused=true&tonemap=aces&ui.large-text=true");
  ASSERT_TRUE(app.followLink("tonemap=agx"));
  EXPECT_FALSE(app.clock().paused);
  EXPECT_EQ(asked.size(), 1);
  EXPECT_EQ(app.scene().objects.size(), 4);
}

TEST_F(Application, AnEditedSceneCanComeBackAfterAnotherIsOpened) {
  open("", sceneWith({{"exposure", "1"}}));
  app.editScene().objects.resize(4);
  drop(sceneWith({}));
  drop(sceneWith({}));
  ASSERT_TRUE(app.canRestoreScene());
  app.restoreScene();
  EXPECT_EQ(app.scene().objects.size(), 4);
  EXPECT_EQ(app.settings().exposure, 1);
}

TEST_F(Application, ResetGoesBackToTheMarkedStart) {
  open("reflection.mode=box", sceneWith({}));
  app.markStart();
  app.input(WheelEvent{{0, 1}});
  app.setTime(4);
  app.set(**findSetting("exposure"), 99);
  EXPECT_EQ(app.settings().exposure, 20);
  app.reset();
  EXPECT_EQ(query(), "v=1&reflection.mode=box");
}

TEST_F(Application, HomeworkBringsBackTheWorkButNotThePreferences) {
  open("exposure=1&time=2&paused=true&camera=1,2,3,0,0,0,30&ui.theme=light", sceneWith({}));
  app.editShader("lib/brdf.glsl", "// mine");
  EXPECT_THAT(query(), testing::Not(HasSubstr("mine")));

  App instructor(*this);
  instructor.finishLoad(instructor.beginLoad("homework.zip"),
                        Loaded{.scene = sceneToSave(app), .extras = homeworkExtras(app)});
  EXPECT_EQ(instructor.shaders().edits, app.shaders().edits);
  EXPECT_EQ(instructor.camera(), app.camera());
  EXPECT_EQ(instructor.clock().time, 2);
  EXPECT_EQ(instructor.settings().exposure, 1);
  EXPECT_EQ(instructor.settings().uiTheme, UiTheme::Auto);
}

TEST_F(Application, AClickSelectsWhileTheScenePanelIsOpen) {
  app.resize({{100, 100}, {200, 200}});
  open("ui.panel=scene&camera=0,0,5,0,0,0", sceneWith({}));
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
  EXPECT_THAT(parseControls("tonemapp").error().message, HasSubstr("\"tonemap\""));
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
}  // namespace mirrorball
