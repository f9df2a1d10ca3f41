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

#include "app/document/sharing.hpp"
#include "course/homework.hpp"
#include "gl/api.hpp"
#include "gpu/studio.hpp"
#include "io/loading/load.hpp"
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
    app.display.resize({kPoints, kPixels});
  }

  void TearDown() override {
    app.display.releaseGpu();
    // This context has no default framebuffer, so what is drawn to the screen is refused.
    for (GLenum error = glGetError(); error != GL_NO_ERROR; error = glGetError()) {
      EXPECT_EQ(error, GL_INVALID_FRAMEBUFFER_OPERATION);
    }
    Studio::TearDown();
  }

  void load(int ticket, const LoadRequest& /*request*/) override {
    app.loader.finish(ticket, LoadAnswer{{.scene = scene, .extras = extras}});
  }
  void readLesson(int /*ticket*/, const std::string& /*path*/) override {}

  void openHomework(const std::string& shader) {
    extras = writeHomework({.edits = {{"lib/reflect.glsl", shader}}});
    app.loader.openFiles({"homework.zip"});
    run();
  }

  void open(std::string_view query, std::string_view controls = "full") {
    panels.setControls(*parseControls(controls));
    app.loader.open(*parseLink(query));
    run();
  }

  /// Draws while frames are wanted, up to two seconds' worth.
  void run(int frames = 120) {
    for (int i = 0; i < frames && app.display.needsFrame(); ++i)
      ASSERT_TRUE(app.display.frame(now += 1.0 / 60));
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

  std::vector<std::uint32_t> texels() { return app.display.snapshot()->texels; }

  App app{*this};
  ui::Interface panels{app};
  double now = 0;
  std::vector<NamedFile> extras;
};

TEST_F(Demo, AStillDemoAsksForNoFrames) {
  for (const std::string panel : {"none", "settings", "scene", "inspector"}) {
    open("paused&compare.view=split&compare.mode=static&explain=0,0&ui.panel=" + panel);
    EXPECT_FALSE(app.display.needsFrame()) << panel;
    app.input(PointerEvent{.position = {40, 250}});
    EXPECT_FALSE(app.display.needsFrame()) << panel;
    app.input(PointerEvent{.position = {700, 100}});
    run();
    EXPECT_FALSE(app.display.needsFrame()) << panel;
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
  const auto onScreen = [&](vec3 world) {
    return app.display.view().project(world).value_or(vec2(0));
  };
  drag(onScreen(vec3(0)), onScreen(vec3(0)));
  ASSERT_EQ(app.selection(), 0);
  drag(onScreen({0, 0.6F, 0}), onScreen({0.3F, 1.1F, 0}));
  EXPECT_LT(difference(app.scene().objects[0].position, {0, 0.5F, 0}), 0.02);
}

TEST_F(Demo, AnExplainedPixelStaysWhileOrbitingAndTravelsInTheLink) {
  open("paused");
  const vec2 pixel(440, 220);
  const vec3 hit = sphereHit(app.display.view().rayThrough(pixel), vec3(0), 1).value_or(vec3(9));
  const auto explained = [&] { return app.display.explanation().value_or(Explanation{}).position; };
  drag(pixel, pixel);
  EXPECT_LT(difference(explained(), hit), 1e-3);
  drag({700, 100}, {600, 150});
  const std::string link = linkQuery(shareAsLink(app.document()).link);
  app.run(command::reset());
  EXPECT_FALSE(app.display.explanation());
  open(link);
  EXPECT_LT(difference(explained(), hit), 1e-3);
  drag({780, 20}, {780, 20});
  EXPECT_FALSE(app.document().viewpoint.explained);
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
  app.run(command::editScene("Swap", [](Scene& it) { std::swap(it.objects[0], it.objects[1]); }));
  EXPECT_EQ(outlines(), reflectorFirst);
}

TEST_F(Demo, TheLastGoodShaderOutlivesAnErrorAndTheContext) {
  const std::string file = "lib/reflect.glsl";
  open("paused");
  const std::vector<std::uint32_t> shipped = texels();
  app.run(
      command::editShader(file, "vec3 reflectRay(vec3 incident, vec3 normal) { return normal; }"));
  run();
  const std::vector<std::uint32_t> edited = texels();
  ASSERT_NE(edited, shipped);

  app.run(command::editShader(file, "\nnonsense here;"));
  run();
  EXPECT_THAT(app.display.shaderError(), testing::StartsWith(file + ":2:"));
  app.display.releaseGpu();
  run();
  EXPECT_EQ(texels(), edited);

  app.run(command::resetShaders(file));
  run();
  EXPECT_EQ(app.display.shaderError(), "");
  EXPECT_EQ(texels(), shipped);
}

TEST_F(Demo, ABrokenEditFromLastTimeStillGivesAPicture) {
  app.run(command::editShader("lib/reflect.glsl", "nonsense here;"));
  open("paused");
  EXPECT_THAT(app.display.shaderError(), testing::StartsWith("lib/reflect.glsl:1:"));
  EXPECT_TRUE(app.display.snapshot());
  EXPECT_TRUE(app.document().shaderEdits().contains("lib/reflect.glsl"));
}

TEST_F(Demo, BrokenHomeworkShowsItsErrorAndNobodyElsesPicture) {
  open("paused");
  const std::vector<std::uint32_t> shipped = texels();
  for (int round = 0; round < 2; ++round) {
    openHomework("nonsense here;");
    EXPECT_TRUE(app.display.withholdsPicture());
    EXPECT_FALSE(app.display.snapshot());
    EXPECT_THAT(app.banners().back().text, testing::HasSubstr("lib/reflect.glsl:1:"));
    openHomework("vec3 reflectRay(vec3 incident, vec3 normal) { return normal; }");
    EXPECT_FALSE(app.display.withholdsPicture());
    EXPECT_NE(texels(), shipped);
  }
}

TEST_F(Demo, ABrokenEditDoesNotFallBackOnAnotherLessons) {
  open("lesson=mirrors&paused");
  const std::vector<std::uint32_t> shipped = texels();
  app.run(command::editShader("lib/reflect.glsl", "nonsense here;"));
  open("paused");
  app.run(command::editShader("lib/reflect.glsl", "vec3 reflectRay(vec3 i, vec3 n) { return n; }"));
  run();
  open("lesson=mirrors&paused");
  EXPECT_EQ(texels(), shipped);
}

TEST_F(Demo, ACancelledFingerLeavesTheSplitWhereItWas) {
  open("paused&compare.view=split&compare.mode=static", "none");
  app.input(PointerEvent{.phase = PointerPhase::Down, .position = {400, 100}, .touch = true});
  run(5);
  app.input(PointerEvent{.phase = PointerPhase::Cancel, .touch = true});
  run();
  EXPECT_EQ(app.settings().compareSplit, 0.5);
}

TEST_F(Demo, APreviewIsSavedAsItIsShown) {
  scene.objects[1].material = Material{};
  open("paused&pipeline=deferred");
  Renderer& renderer = app.display.renderer();
  for (const TextureInfo& texture : std::vector(renderer.textures())) {
    const TextureSlice slice{texture.label};
    const Image saved = renderer.previewImage(slice, {}).value();
    std::vector<std::uint32_t> shown(saved.texels.size());
    ASSERT_NE(renderer.preview(slice, {}, {saved.width, saved.height}), 0);
    glReadPixels(0, 0, saved.width, saved.height, GL_RGBA, GL_UNSIGNED_BYTE, shown.data());
    EXPECT_TRUE(shown == saved.texels) << texture.label;
  }
}

TEST_F(Demo, OnlyPlaybackWidensAPortraitView) {
  app.display.resize({{200, 400}, {40, 80}});
  open("paused");
  EXPECT_GT(app.display.view().camera.fov, 70);
  ASSERT_TRUE(app.display.renderAt(1));
  EXPECT_EQ(app.display.view().camera, scene.camera);
}

}  // namespace
}  // namespace mirrorball::test
