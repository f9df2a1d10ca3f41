#include <array>
#include <glm/ext/matrix_transform.hpp>
#include <memory>
#include <optional>
#include <random>
#include <vector>

#include "core/color.hpp"
#include "gpu/studio.hpp"

namespace mirrorball::test {
namespace {

using Skybox = Studio;

std::optional<vec3> skyAlong(const Ray& ray) { return directionColor(ray.direction); }

TEST_F(Skybox, ShowsEachDirectionsRadianceWithoutSeams) {
  std::mt19937 random(1);
  std::uniform_real_distribution<float> coordinate(-1, 1);
  for (const Sky& sky : {panoramaSky(directionColor), facesSky(directionColor)}) {
    scene.sky = sky;
    // The panorama's seam, both poles, a corner of the cube, and then anywhere.
    std::vector<vec3> targets{{-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {1, 1, 1}};
    while (targets.size() < 8)
      targets.push_back({coordinate(random), coordinate(random), coordinate(random)});
    for (const vec3 target : targets) {
      scene.camera = {vec3(0), target, 90};
      EXPECT_LT(worstError(draw(), skyAlong), 0.01F);
    }
  }
}

TEST_F(Skybox, StaysPutWhenTheCameraMoves) {
  const FloatImage here = draw();
  const vec3 step(3, -2, 4);
  scene.camera = {scene.camera.position + step, scene.camera.target + step, 45};
  for (const SkyboxTranslation way : {SkyboxTranslation::Mat3, SkyboxTranslation::W0}) {
    settings.skyboxTranslation = way;
    EXPECT_EQ(differingShare(draw(), here, 0.002F), 0);
  }
  settings.skyboxTranslation = SkyboxTranslation::None;
  EXPECT_GT(differingShare(draw(), here, 0.02F), 0.5F);
}

TEST_F(Skybox, LiesBehindEvenDistantObjectsInEitherOrder) {
  scene.objects = {shape(Shape::Box, unlit({1, 0, 0}), {0, 0, -5000}, vec3(500))};
  for (const SkyboxOrder order : {SkyboxOrder::Last, SkyboxOrder::First}) {
    settings.skyboxOrder = order;
    EXPECT_EQ(colorAt(draw(), vec3(0)), vec3(1, 0, 0));
  }
}

TEST_F(Skybox, BreaksInTheClassicWays) {
  settings.skyboxCull = SkyboxCull::Back;
  EXPECT_EQ(meanOf(draw()), vec3(0));
  settings.skyboxCull = SkyboxCull::Front;
  settings.skyboxOrder = SkyboxOrder::Huge;
  scene.camera = {vec3(0), vec3(1), 90};
  EXPECT_EQ(colorAt(draw(), vec3(1)), vec3(0));
}

TEST_F(Skybox, TurnsAndDimsWithoutBakingAgain) {
  scene.objects = {shape(Shape::Sphere, pbr(vec3(1), 0, 1), {0, 0, 9})};
  draw();
  settings.skyRotation = 70;
  settings.skyIntensity = 0.5F;
  const mat3 turn(glm::rotate(mat4(1), glm::radians(70.F), vec3(0, 1, 0)));
  EXPECT_LT(worstError(draw(),
                       [&](const Ray& ray) { return 0.5F * directionColor(ray.direction * turn); }),
            0.01F);
  EXPECT_EQ(draws("sky cube") + draws("irradiance") + draws("prefilter"), 0);
}

TEST_F(Skybox, ACapturedCubeMapAgreesWithALoadedOne) {
  // Three coloured boxes where no turn or mirroring of the cube would put them.
  const std::array<vec3, 3> places{vec3(4, 1, 2), vec3(-1, 4, 2), vec3(2, -1, -4)};
  scene.objects = {shape(Shape::Sphere, mirror(), vec3(0), vec3(0.2F))};
  for (const vec3 place : places) {
    scene.objects.push_back(
        shape(Shape::Box, unlit(directionColor(glm::normalize(place))), place, vec3(0.6F)));
  }
  settings.probeSize = 64;
  for (const ReflectionMode mode : {ReflectionMode::Parallax, ReflectionMode::Dynamic}) {
    settings.reflectionMode = mode;
    draw();
    for (const vec3 place : places) {
      const CubePoint point = cubePointFromDirection(place);
      const auto texel = [&](const char* label) {
        const FloatImage face = *renderer->readTexture({label, point.face});
        const ivec2 at(point.uv * static_cast<float>(face.width));
        return face.at(at.x, at.y);
      };
      EXPECT_EQ(texel("probe 0").a, 1);
      EXPECT_LT(difference(texel("probe 0"), texel("sky")), 0.01F);
      // The box's near side is 3.7 m along the face's axis, on the ray through the texel's centre.
      const vec3 ray =
          directionFromCubePoint({point.face, (glm::floor(64.F * point.uv) + 0.5F) / 64.F});
      EXPECT_NEAR(texel("probe 0 distance").r, 3.7F / maxComponent(glm::abs(ray)), 0.01F);
    }
  }
}

TEST_F(Skybox, TheCapturedSceneLooksTheSameFromTheProbesCentre) {
  scene.objects = {shape(Shape::Sphere, mirror(), vec3(0), vec3(0.1F)),
                   shape(Shape::Box, unlit({1, 0, 0}), {0.5F, 0.3F, -3})};
  scene.camera = {vec3(0), {0, 0, -1}, 60};
  settings.skyRotation = 30;
  const FloatImage direct = draw();
  settings.skyCaptured = true;
  EXPECT_LT(differingShare(draw(), direct, 0.05F), 0.01F);
  EXPECT_EQ(draws("forward shading"), 0);
}

TEST_F(Skybox, TheGeneratedSkySharpensOverFramesIntoTheSettledOne) {
  scene.sky = {};
  settings.skySize = 256;
  play(0);
  EXPECT_FALSE(renderer->settled());
  FloatImage played;
  int frames = 1;
  for (; !renderer->settled() && frames < 50; ++frames) played = play(0);
  EXPECT_GT(frames, 2);
  renderer = std::make_unique<Renderer>(sources);
  EXPECT_EQ(differingShare(draw(), played, 0), 0);
}

TEST_F(Skybox, TheGeneratedSkyIsBlueByDayRedAtSunsetAndDarkAtNight) {
  scene.sky = {};
  scene.camera = {vec3(0), {0, 1, 0.3F}, 40};
  scene.objects = {shape(Shape::Sphere, pbr(vec3(1), 0, 1), {0, -9, 0})};
  settings.skySize = 64;
  settings.skyClouds = 0;
  const auto sunward = [&] { return meanOf(*renderer->readTexture({"irradiance", 1})); };
  settings.skySunHeight = 40;
  const vec3 day = meanOf(draw());
  const vec3 dayLight = sunward();
  EXPECT_GT(day.b, 1.5F * day.r);
  settings.skySunHeight = 6;
  draw();
  EXPECT_GT(sunward().r / sunward().b, 1.2F * dayLight.r / dayLight.b);
  settings.skySunHeight = -18;
  const float night = luminance(meanOf(draw()));
  EXPECT_LT(night, 0.2F * luminance(day));
  EXPECT_GT(night, 0);
}

}  // namespace
}  // namespace mirrorball::test
