// The application and its interface on a real GL context, driven as a page drives them.
#include "ui/interface.hpp"

#include <gmock/gmock.h>
#include <imgui.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gl/api.hpp"
#include "gpu/studio.hpp"
#include "io/load.hpp"
#include "ui/diagrams/cube_drawing.hpp"

namespace mirrorball::test {
namespace {

constexpr vec2 kPoints{800, 400};
constexpr ivec2 kPixels{160, 80};

class Demo : public Studio, public Host {
 public:
  void SetUp() override {
    Studio::SetUp();
    scene.sky = facesSky(directionColor);
    scene.camera = {{0, 0, 5}, {0, 0, 0}};
    scene.objects = {shape(Shape::Sphere, mirror()),
                     shape(Shape::Box, unlit({1, 0, 0}), {2, 0, 0}, vec3(0.5F))};
    scene.objects[1].orbit = 8;
    scene.settings = changedSettings(settings);
    app.resize({kPoints, kPixels});
  }

  void TearDown() override {
    app.releaseGpu();
    // This context has no default framebuffer, so what is drawn to the screen is refused.
    for (GLenum error = glGetError(); error != GL_NO_ERROR; error = glGetError()) {
      EXPECT_EQ(error, GL_INVALID_FRAMEBUFFER_OPERATION);
    }
    Studio::TearDown();
  }

  void load(int ticket, const Sources& /*sources*/) override {
    app.finishLoad(ticket, Loaded{scene});
  }

  void open(std::string_view query, std::string_view controls = "full") {
    app.setControls(*parseControls(controls));
    app.open(*parseLink(query));
    run();
  }

  /// Draws while frames are wanted, up to two seconds' worth.
  void run(int frames = 120) {
    for (int i = 0; i < frames && app.needsFrame(); ++i) ASSERT_TRUE(app.frame(now += 1.0 / 60));
  }

  /// With a finger, which gives no warning by hovering.
  void drag(vec2 from, vec2 to) {
    for (const auto& [phase, position] :
         {std::pair(PointerPhase::Down, from), {PointerPhase::Move, to}, {PointerPhase::Up, to}}) {
      app.input(PointerEvent{.phase = phase, .position = position, .touch = true});
      run(5);
    }
    run();
  }

  std::vector<std::uint32_t> texels() { return app.snapshot()->texels; }

  App app{*this};
  ui::Interface panels{app};
  double now = 0;
};

TEST_F(Demo, AStillDemoAsksForNoFrames) {
  for (const std::string panel : {"none", "settings", "scene", "inspector"}) {
    open("paused&compare.view=split&compare.mode=static&explain=0,0&ui.panel=" + panel);
    EXPECT_FALSE(app.needsFrame()) << panel;
    app.input(PointerEvent{.position = {40, 250}});
    EXPECT_FALSE(app.needsFrame()) << panel;
    app.input(PointerEvent{.position = {700, 100}});
    run();
    EXPECT_FALSE(app.needsFrame()) << panel;
    app.input(PointerEvent{.phase = PointerPhase::Leave});
  }
}

TEST_F(Demo, AFingerDragsTheSplitAndNotTheCamera) {
  open("paused&compare.view=split&compare.mode=static", "none");
  drag({400, 100}, {200, 100});
  EXPECT_EQ(app.settings().compareSplit, 0.25);
  EXPECT_EQ(app.camera(), scene.camera);
  drag({500, 100}, {600, 100});
  EXPECT_NE(app.camera(), scene.camera);
}

TEST_F(Demo, AHandleMovesTheSelectedObjectAlongItsAxis) {
  open("paused&ui.panel=scene");
  const auto onScreen = [&](vec3 world) { return app.view().project(world).value_or(vec2(0)); };
  drag(onScreen(vec3(0)), onScreen(vec3(0)));
  ASSERT_EQ(app.selection(), 0);
  drag(onScreen({0, 0.6F, 0}), onScreen({0.3F, 1.1F, 0}));
  EXPECT_LT(difference(app.scene().objects[0].position, {0, 0.5F, 0}), 0.02);
}

TEST_F(Demo, AnExplainedPixelStaysWhileOrbitingAndTravelsInTheLink) {
  open("paused");
  const vec2 pixel(440, 220);
  const vec3 hit = sphereHit(app.view().rayThrough(pixel), vec3(0), 1).value_or(vec3(9));
  const auto explained = [&] { return app.explanation().value_or(Explanation{}).position; };
  drag(pixel, pixel);
  EXPECT_LT(difference(explained(), hit), 1e-3);
  drag({700, 100}, {600, 150});
  const std::string link = linkQuery(app.link());
  app.reset();
  EXPECT_FALSE(app.explanation());
  open(link);
  EXPECT_LT(difference(explained(), hit), 1e-3);
  drag({780, 20}, {780, 20});
  EXPECT_FALSE(app.link().explained);
}

TEST_F(Demo, TheSixCamerasStandOnTheReflectorWhereverItIsListed) {
  const auto outlines = [&] {
    run();
    std::vector<vec2> points;
    for (const ImDrawVert& vertex : ImGui::GetBackgroundDrawList()->VtxBuffer) {
      if (vertex.col == ui::faceColor(0)) points.emplace_back(vertex.pos.x, vertex.pos.y);
    }
    return points;
  };
  open("paused&diagram=cameras");
  const std::vector<vec2> reflectorFirst = outlines();
  ASSERT_FALSE(reflectorFirst.empty());
  std::vector<Object>& objects = app.editScene().objects;
  std::swap(objects[0], objects[1]);
  EXPECT_EQ(outlines(), reflectorFirst);
}

TEST_F(Demo, TheLastGoodShaderOutlivesAnErrorAndTheContext) {
  const std::string file = "lib/reflect.glsl";
  open("paused");
  const std::vector<std::uint32_t> shipped = texels();
  app.editShader(file, "vec3 reflectRay(vec3 incident, vec3 normal) { return normal; }");
  run();
  const std::vector<std::uint32_t> edited = texels();
  ASSERT_NE(edited, shipped);

  app.editShader(file, "\nnonsense here;");
  run();
  EXPECT_THAT(app.shaderError(), testing::StartsWith(file + ":2:"));
  app.releaseGpu();
  run();
  EXPECT_EQ(texels(), edited);

  app.editShader(file, std::nullopt);
  run();
  EXPECT_EQ(app.shaderError(), "");
  EXPECT_EQ(texels(), shipped);
}

TEST_F(Demo, ABrokenEditFromLastTimeStillGivesAPicture) {
  app.editShader("lib/reflect.glsl", "nonsense here;");
  open("paused");
  EXPECT_THAT(app.shaderError(), testing::StartsWith("lib/reflect.glsl:1:"));
  EXPECT_TRUE(app.snapshot());
  EXPECT_TRUE(app.shaders().edits.contains("lib/reflect.glsl"));
}

TEST_F(Demo, OnlyPlaybackWidensAPortraitView) {
  app.resize({{200, 400}, {40, 80}});
  open("paused");
  EXPECT_GT(app.view().camera.fov, 70);
  ASSERT_TRUE(app.renderAt(1));
  EXPECT_EQ(app.view().camera, scene.camera);
}

}  // namespace
}  // namespace mirrorball::test
