// What the whole application does in a frame once it has warmed up, with the window's interface.
#include <gmock/gmock.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "course/lesson.hpp"
#include "gl/api.hpp"
#include "gpu/allocations.hpp"
#include "gpu/studio.hpp"
#include "platform/native/disk_host.hpp"
#include "ui/interface.hpp"
#include "ui/lessons/course_dock.hpp"
#include "ui/panels/message_card.hpp"
#include "ui/panels/shader_editor.hpp"

namespace mirrorball::test {
namespace {

constexpr vec2 kPoints{1280, 720};
constexpr ivec2 kPixels{128, 72};
// Places in the panels, which stand at the right.
constexpr vec2 kSearchField{1100, 60};
constexpr vec2 kFirstPass{1100, 160};
constexpr vec2 kTexturesTab{1020, 60};
constexpr vec2 kOnTheTexture{1100, 400};

std::size_t allocationsOf(const auto& work) {
  const std::size_t before = allocationCount();
  work();
  return allocationCount() - before;
}

class SteadyFrame : public Studio, public ui::WindowParts {
 public:
  void SetUp() override {
    Studio::SetUp();
    panels.setControls(Controls::Full);
    app.display.resize({kPoints, kPixels});
  }

  void TearDown() override {
    app.display.releaseGpu();
    // This context has no default framebuffer, so what is drawn to the screen is refused.
    for (GLenum error = glGetError(); error != GL_NO_ERROR; error = glGetError()) {
      EXPECT_EQ(error, GL_INVALID_FRAMEBUFFER_OPERATION);
    }
  }

  void drawLesson() override { dock.draw(app); }
  void drawShaderEditor() override { editor.draw(app); }
  void drawOnTop() override { messages.draw(app); }

  /// Every scene is made to move, and the costly sizes are made small.
  void open(const std::string& query) {
    host.open({.link = *parseLink("sky=white&shadows.size=32&quality.adaptive=false&" + query)});
    ASSERT_TRUE(host.wait());
    app.run(command::editScene("Add", [](Scene& it) {
      it.objects.push_back(shape(Shape::Box, unlit({1, 0, 0}), {0, 0.2F, 1.5F}));
      it.objects.back().orbit = 600;
    }));
  }

  void frame() { ASSERT_TRUE(app.display.frame(now += 1.0 / 60)); }

  /// The light probes are filled once, over a scene's first frames.
  void playUntilSteady() {
    for (int i = 0; i < 6 || (i < 60 && !app.display.renderer().settled()); ++i) frame();
  }

  void click(vec2 position) {
    for (const PointerPhase phase : {PointerPhase::Move, PointerPhase::Down, PointerPhase::Up}) {
      app.input(PointerEvent{.phase = phase, .position = position});
      frame();
      frame();
    }
  }

  bool wasTimed() {
    const std::vector<gl::PassRecord>& passes = app.display.renderer().log().passes;
    return std::ranges::any_of(
        passes, [](const gl::PassRecord& pass) { return !pass.shader.fragment.empty(); });
  }

  /// A frame that is timed records its uniforms as text, so it is left out.
  void expectNoAllocations() {
    playUntilSteady();
    ASSERT_TRUE(app.display.playing());
    ASSERT_GT(ImGui::GetDrawData()->TotalVtxCount, 0);
    int untimed = 0;
    for (int i = 0; i < 4; ++i) {
      const std::size_t taken = allocationsOf([&] { frame(); });
      if (wasTimed()) continue;
      ++untimed;
      ASSERT_EQ(taken, 0);
    }
    EXPECT_GE(untimed, 3);
  }

  /// Of `frames`, those that allocate. A reading does, since it returns an image.
  int framesThatAllocate(int frames) {
    int count = 0;
    for (int i = 0; i < frames; ++i) count += allocationsOf([&] { frame(); }) > 0 ? 1 : 0;
    return count;
  }

  DiskHost host;
  App& app = host.app();
  ui::ShaderEditor editor{{"lib/reflect.glsl"}};
  ui::CourseDock dock;
  ui::MessageCard messages;
  ui::Interface panels{app, this};
  double now = 0;
};

TEST(Allocations, OfDearImGuiAreCountedToo) {
  EXPECT_EQ(allocationsOf([] { ImGui::MemFree(ImGui::MemAlloc(8)); }), 1);
}

TEST_F(SteadyFrame, AllocatesNothingInAnyLesson) {
  for (const CourseEntry& lesson : builtInCourse().lessons) {
    SCOPED_TRACE(lesson.name);
    // Nothing plays while paths are traced.
    const bool traces =
        lesson.name == "monte-carlo" || lesson.name == "path-tracing" || lesson.name == "split-sum";
    open("lesson=" + lesson.name + (traces ? "&pipeline=auto&compare.view=off" : ""));
    expectNoAllocations();
  }
}

TEST_F(SteadyFrame, AllocatesNothingInTheDiagramsThatLinksOpen) {
  for (const std::string query :
       {"diagram=panorama", "diagram=flip", "diagram=lookup&diagram.unfold=0.5",
        "diagram=cameras&reflection.mode=static", "diagram=gbuffer"}) {
    SCOPED_TRACE(query);
    open("lesson=skybox&" + query);
    expectNoAllocations();
  }
}

TEST_F(SteadyFrame, AllocatesNothingInAnyPanel) {
  for (const std::string panel : {"none", "settings", "scene", "shaders", "inspector"}) {
    SCOPED_TRACE(panel);
    open("lesson=skybox&ui.panel=" + panel);
    app.select(1);  // The floor, whose material names a file.
    app.messages.add({"A warning that stays until it is dismissed", Message::Kind::Warning});
    expectNoAllocations();
  }
  click(kFirstPass);
  ASSERT_EQ(ImGui::GetCurrentContext()->Tables.GetAliveCount(), 1);  // Its state and uniforms.
  expectNoAllocations();
  click(kTexturesTab);
  expectNoAllocations();
}

TEST_F(SteadyFrame, AllocatesNothingWhileSettingsAreSearched) {
  open("lesson=skybox&ui.panel=settings");
  frame();
  frame();
  click(kSearchField);
  ASSERT_TRUE(app.input(TextEvent{'e'}));  // Nearly every setting has one.
  expectNoAllocations();
}

TEST_F(SteadyFrame, AllocatesNothingBetweenReadingsOfAnExplainedPixel) {
  open("lesson=skybox&explain=0,0");
  playUntilSteady();
  ASSERT_TRUE(app.display.explanation());
  EXPECT_LE(framesThatAllocate(12), 2);
}

TEST_F(SteadyFrame, IsTimedOnlyNowAndThenAndOnlyForThePassList) {
  open("lesson=skybox&paused&ui.panel=inspector&indirect=sky");
  const auto timedWhile = [&](int frames, float cameraStep) {
    int timed = 0;
    for (int i = 0; i < frames; ++i) {
      Camera camera = app.camera();
      camera.position.x += cameraStep;
      app.run(command::moveCamera(camera));
      frame();
      timed += wasTimed() ? 1 : 0;
    }
    return timed;
  };
  EXPECT_EQ(timedWhile(20, 0.01F), 1);
  EXPECT_EQ(timedWhile(5, 0), 1);  // The picture that it came to rest on.
  EXPECT_FALSE(app.display.needsFrame());
  click(kTexturesTab);
  EXPECT_EQ(timedWhile(50, 0.01F), 0);
}

TEST_F(SteadyFrame, ReadsTheTexelUnderThePointerOnlyNowAndThen) {
  open("lesson=skybox&ui.panel=inspector");
  frame();
  frame();
  click(kTexturesTab);
  click(kOnTheTexture);
  EXPECT_THAT(framesThatAllocate(20), testing::AnyOf(1, 2));
}

}  // namespace
}  // namespace mirrorball::test
