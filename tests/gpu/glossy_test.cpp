// Glossy surfaces and frosted glass show the scene, and rays stand in where probes cannot.
#include <algorithm>
#include <cmath>

#include "gpu/studio.hpp"

namespace mirrorball::test {
namespace {

class Gloss : public Studio {
 protected:
  void SetUp() override {
    Studio::SetUp();
    settings.indirect = Indirect::Scene;
    size = {320, 240};
  }

  static constexpr vec3 kRed{1, 0, 0};

  /// A red post on a metal floor, under a black sky.
  FloatImage drawPostOnFloor(float roughness) {
    scene.sky = uniformSky(0);
    scene.objects = {shape(Shape::Plane, pbr(vec3(1), 1, roughness), vec3(0), vec3(12)),
                     shape(Shape::Box, unlit(kRed), {0, 1, -0.5F}, {1, 2, 1})};
    scene.camera = {{0, 2, 5}, {0, -0.3F, 0}, 50};
    return draw();
  }
};

TEST_F(Gloss, AFloorReflectsSharplyAtContactAndBlursWithDistance) {
  const FloatImage image = drawPostOnFloor(0.2F);
  // These points lie in the post's mirror image, or just beside it.
  EXPECT_GT(colorAt(image, {0, -0.5F, 0}).r, 0.9F);
  EXPECT_GT(colorAt(image, {0.42F, -0.1F, 0}).r, 0.85F);
  EXPECT_LT(colorAt(image, {0.6F, -0.1F, 0}).r, 0.06F);
  EXPECT_GT(colorAt(image, {0.6F, -1.5F, 0}).r, 0.1F);
  EXPECT_LT(colorAt(image, {2, -0.5F, 0}).r, 0.02F);
}

TEST_F(Gloss, NoRoughnessMakesThePictureJump) {
  for (const float roughness : {0.F, 0.019F, 0.059F, 0.499F, 0.599F}) {
    const FloatImage smoother = drawPostOnFloor(roughness);
    EXPECT_LT(differingShare(smoother, drawPostOnFloor(roughness + 0.002F), 0.2F), 0.01F)
        << roughness;
  }
}

TEST_F(Gloss, ARoughMetalBallShowsTheFloorUnderIt) {
  scene.sky = uniformSky(1);
  scene.objects = {shape(Shape::Sphere, pbr(vec3(1), 1, 0.3F)),
                   shape(Shape::Plane, unlit(kRed), {0, -1, 0}, vec3(200))};
  const FloatImage image = draw();
  EXPECT_LT(difference(colorAt(image, {0, -0.7F, 0.71F}), kRed), 0.08F);
  EXPECT_LT(difference(colorAt(image, {0, 0.7F, 0.71F}), vec3(1)), 0.08F);
}

TEST_F(Gloss, APolishedBallShowsTheHorizonWithoutDots) {
  scene.sky = uniformSky(1);
  for (const float roughness : {0.08F, 0.12F, 0.16F}) {
    scene.objects = {shape(Shape::Sphere, pbr(vec3(1), 1, roughness)),
                     shape(Shape::Plane, unlit(vec3(0)), {0, -1, 0}, vec3(200))};
    const FloatImage image = draw();
    // From the sky down to the floor it only gets darker.
    float brightening = 0;
    for (int y = size.y / 2 - 20; y < size.y / 2 + 20; ++y) {
      for (int x = size.x / 2 - 8; x < size.x / 2 + 8; ++x)
        brightening = std::max(brightening, image.at(x, y + 1).g - image.at(x, y).g);
    }
    EXPECT_LT(brightening, 0.01F) << roughness;
  }
}

TEST_F(Gloss, PlaybackShowsWhatASettledFrameDoes) {
  drawPostOnFloor(0.2F);
  scene.objects.back().orbit = 4;
  scene.objects.push_back(shape(Shape::Sphere, mirror(), {1.5F, 0.5F, 1}, vec3(0.5F)));
  const FloatImage start = draw();
  const FloatImage played = play(1);
  EXPECT_TRUE(renderer->settled());
  EXPECT_GT(differingShare(played, start, 0.1F), 0.02F);
  EXPECT_EQ(differingShare(played, draw(), 0.002F), 0);
}

TEST_F(Gloss, FrostedGlassBlursWhatIsFarBehindItMost) {
  scene.sky = uniformSky(0);
  Material frosted = glass();
  frosted.roughness = 0.4F;
  // The light that spills past the edge of a white card behind the glass.
  const auto spill = [&](float gap) {
    scene.objects = {shape(Shape::Box, frosted, vec3(0), {3, 3, 0.05F}),
                     shape(Shape::Box, unlit(vec3(1)), {-5, 0, -gap}, {10, 10, 0.01F})};
    const FloatImage image = draw();
    EXPECT_NEAR(colorAt(image, {-1, 0, 0}).g, 0.92F, 0.08F);
    return colorAt(image, {0.15F, 0, 0}).g;
  };
  EXPECT_LT(spill(0.05F), 0.03F);
  EXPECT_GT(spill(3), 0.1F);
}

TEST_F(Gloss, ARingReflectsItself) {
  scene.sky = uniformSky(1);
  Material grey = mirror();
  grey.color = vec3(0.5F);
  scene.objects = {shape(Shape::Torus, grey)};
  scene.camera = {{0, 1, 3}, vec3(0), 45};
  // Light that has met the ring twice is a quarter as bright.
  const auto hasMetItTwice = [](vec4 texel) { return std::abs(texel.g - 0.25F) < 0.01F; };
  EXPECT_GT(std::ranges::count_if(draw().texels, hasMetItTwice), 50);
  settings.reflectionFallback = false;
  EXPECT_EQ(std::ranges::count_if(draw().texels, hasMetItTwice), 0);
}

TEST_F(Gloss, AWindowPaneLetsALampShineThrough) {
  scene.sky = uniformSky(0);
  scene.lights = {{.position = {0, 3, 0}, .intensity = 20}};
  scene.objects = {shape(Shape::Plane, pbr(vec3(1), 0, 1), {0, -1, 0}, vec3(8))};
  const float open = colorAt(draw(), {0, -1, 0}).g;
  scene.objects.push_back(shape(Shape::Box, glass(), {0, 2, 0}, {2, 0.02F, 2}));
  EXPECT_GT(colorAt(draw(), {0, -1, 0}).g, 0.9F * open);
}

TEST_F(Gloss, TheInspectorShowsEachStep) {
  drawPostOnFloor(0.2F);
  const Result<FloatImage> light = renderer->readTexture({"glossy reflections"});
  ASSERT_TRUE(light) << light.error().message;
  const ivec2 texel(project({0, -0.5F, 0}) * vec2(light->width, light->height));
  EXPECT_GT(light->at(texel.x, texel.y).r, 0.9F);
  EXPECT_TRUE(renderer->readTexture({"glossy surfaces"}));
  EXPECT_TRUE(renderer->readTexture({"light probes"}));
}

}  // namespace
}  // namespace mirrorball::test
