// Live shader edits, and what the inspector is told.
#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <string>

#include "gl/framebuffer.hpp"
#include "gpu/studio.hpp"

namespace mirrorball::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Inspection : public Studio {
 protected:
  void SetUp() override {
    Studio::SetUp();
    size = {64, 48};
    scene.lights = {{{2, 3, 1}, vec3(1), 20}};
    scene.objects = {shape(Shape::Sphere, mirror()),
                     shape(Shape::Plane, pbr(vec3(0.5F), 0, 0.5F), {0, -1, 0}, vec3(6))};
  }
};

TEST_F(Inspection, AnEditChangesThePictureAndABrokenOneKeepsTheLastGoodProgram) {
  const FloatImage original = draw();
  sources.edits["lib/reflect.glsl"] = "vec3 reflectRay(vec3 i, vec3 n) { return vec3(0, 1, 0); }";
  ASSERT_TRUE(renderer->reloadShaders());
  const FloatImage edited = play(0);
  EXPECT_LT(difference(colorAt(edited, vec3(0)), directionColor({0, 1, 0})), 0.01F);

  sources.edits["lib/reflect.glsl"] =
      "// One.\nvec3 reflectRay(vec3 i, vec3 n) {\n  return oops;\n}";
  const Result<> broken = renderer->reloadShaders();
  ASSERT_FALSE(broken);
  EXPECT_THAT(broken.error().message, StartsWith("lib/reflect.glsl:3: "));
  EXPECT_EQ(differingShare(draw(), edited, 0), 0);

  // As after a lost context.
  renderer = std::make_unique<Renderer>(sources);
  EXPECT_EQ(differingShare(draw(), original, 0), 0);
  EXPECT_FALSE(renderer->reloadShaders());
}

TEST_F(Inspection, AnEditToABakingShaderBakesAgain) {
  draw();
  sources.edits["sky/panorama_to_cube.glsl"] = "out vec4 color; void main() { color = vec4(2); }";
  ASSERT_TRUE(renderer->reloadShaders());
  EXPECT_EQ(vec3(play(0).at(0, 0)), vec3(2));
}

TEST_F(Inspection, AnInspectedStillFrameListsEveryPassWithItsInputs) {
  draw();
  FrameRequest inspected = request();
  inspected.inspect = true;
  ASSERT_TRUE(renderer->renderLinear(inspected));
  std::string told;
  for (const gl::PassRecord& pass : renderer->log().passes) {
    told += std::string(pass.label) + " " + std::string(pass.shader.fragment) + " ";
    for (const gl::UniformRecord& uniform : pass.uniforms)
      told += uniform.name + "=" + uniform.value + " ";
  }
  EXPECT_THAT(told, HasSubstr("shadow maps render/depth.glsl"));
  EXPECT_THAT(told, HasSubstr("probe capture"));
  EXPECT_THAT(told, HasSubstr("reflectors render/forward.glsl"));
  EXPECT_THAT(told, HasSubstr("uEye=0, 0, 4"));
}

TEST_F(Inspection, EveryTextureCanBeReadAndPreviewed) {
  settings.pipeline = Pipeline::Deferred;
  settings.bloomEnabled = settings.ssaoEnabled = true;
  settings.reflectionMode = ReflectionMode::Spheremap;
  settings.sphereMapSize = 32;
  draw();
  EXPECT_GE(renderer->textures().size(), 18);
  for (const TextureInfo& info : renderer->textures()) {
    const int face = info.faces > 1 ? 3 : 0;
    const Result<FloatImage> image = renderer->readTexture({info.label, face, info.levels - 1});
    ASSERT_TRUE(image) << info.label;
    EXPECT_EQ(image->width, glm::max(info.size.x >> (info.levels - 1), 1)) << info.label;
    if (info.label != "gbuffer emissive") {
      EXPECT_GT(maxComponent(meanOf(*image)), 0) << info.label;
    }
    EXPECT_NE(renderer->preview({info.label, face}, {}, {16, 16}), 0) << info.label;
  }
  EXPECT_NEAR(renderer->readTexture({"depth"}, ivec4(32, 24, 1, 1))->at(0, 0).r, 3, 0.05F);
  EXPECT_FALSE(renderer->readTexture({"sky", 6}));
}

TEST_F(Inspection, APreviewIsDrawnAgainOnlyWhenItWouldDiffer) {
  const gl::Framebuffer framebuffer;
  // Reads the preview's one pixel and wipes it, so that a later drawing shows.
  const auto takeRed = [&](float exposure) {
    play(0);
    const unsigned preview = renderer->preview({"sky"}, {.exposure = exposure}, {1, 1});
    framebuffer.bind();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, preview, 0);
    std::array<std::uint8_t, 4> pixel{};
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel.data());
    glClear(GL_COLOR_BUFFER_BIT);
    return int{pixel[0]};
  };
  scene.sky = uniformSky(0.1F);
  draw();
  const int dim = takeRed(0);
  EXPECT_GT(dim, 0);
  EXPECT_EQ(takeRed(0), 0);
  const int exposed = takeRed(1);
  EXPECT_GT(exposed, dim);
  scene.sky = uniformSky(0.3F);
  EXPECT_GT(takeRed(1), exposed);
}

TEST_F(Inspection, AShadowMapSaysWhichLightItIsOf) {
  scene.lights.push_back({{-1, 2, 0}, vec3(1), 90});
  draw();
  EXPECT_THAT(renderer->textures(), testing::Contains(testing::AllOf(
                                        testing::Field(&TextureInfo::label, "shadow 0"),
                                        testing::Field(&TextureInfo::light, vec3(-1, 2, 0)))));
}

// Catches a combination of defines that no other test compiles.
TEST_F(Inspection, EverySettingDrawsAtEachOfItsExtremes) {
  Material phong;
  phong.type = MaterialType::Phong;
  scene.objects.push_back(shape(Shape::Box, phong, {2, 0, 0}));
  scene.objects.push_back(shape(Shape::Sphere, glass(), {-2, 0, 0}, vec3(0.5F)));
  settings.shadowsSize = 64;
  const Settings base = settings;
  for (const SettingInfo& info : settingsTable()) {
    const double step = info.type == SettingType::Choice ? 1 : info.max - info.min;
    for (int i = 0; info.min + i * step <= info.max; ++i) {
      settings = base;
      info.set(settings, info.min + i * step);
      if (static_cast<const RenderSettings&>(settings) == base) continue;
      const vec3 mean = meanOf(play(0));
      EXPECT_TRUE(std::isfinite(mean.r + mean.g + mean.b))
          << info.name << "=" << info.text(settings);
    }
  }
}

}  // namespace
}  // namespace mirrorball::test
