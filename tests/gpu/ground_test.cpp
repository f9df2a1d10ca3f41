// The sky's lower half as a floor.
#include <cmath>
#include <optional>

#include "gpu/studio.hpp"

namespace mirrorball::test {
namespace {

class SkyGround : public Studio {
 protected:
  static constexpr float kCameraHeight = 2;

  void SetUp() override {
    Studio::SetUp();
    settings.skyGround = true;
    settings.skyCameraHeight = kCameraHeight;
    scene.sky = panoramaSky(directionColor);
    scene.objects = {shape(Shape::Sphere, unlit(vec3(0)), {0, 1, 0})};
    scene.camera = {{1, 3, 6}, {0, 0.5F, 0}, 50};
  }

  static vec3 photographed(vec3 onGround) {
    return directionColor(glm::normalize(onGround - vec3(0, kCameraHeight, 0)));
  }

  void tracePaths() {
    settings.pipeline = Pipeline::Pathtraced;
    settings.pathSamples = 64;
  }
};

TEST_F(SkyGround, ShowsWhatThePanoramasCameraSawThereFromAnySideAndInAnyPipeline) {
  scene.objects = {shape(Shape::Sphere, pbr(vec3(1), 0, 1), {0, 0.2F, 0}, vec3(0.2F))};
  for (const Pipeline pipeline : {Pipeline::Forward, Pipeline::Deferred}) {
    settings.pipeline = pipeline;
    for (const vec3 eye : {vec3(1, 4, 7), vec3(-7, 6, -1)}) {
      scene.camera.position = eye;
      const FloatImage image = draw();
      for (const vec3 point : {vec3(2.5F, 0, 1), vec3(-2, 0, 2), vec3(-1.5F, 0, -2.5F)})
        EXPECT_LT(difference(colorAt(image, point), photographed(point)), 0.015F);
    }
  }
}

TEST_F(SkyGround, LeavesTheObjectsAsTheyAreWhenTheSceneChanges) {
  draw();
  scene.objects[0].material = unlit({1, 0, 0});
  EXPECT_EQ(colorAt(draw(), {0, 1, 0}), vec3(1, 0, 0));
}

TEST_F(SkyGround, TurnsWithTheSky) {
  settings.skyRotation = 180;
  EXPECT_LT(difference(colorAt(draw(), {2.5F, 0, 1}), photographed({-2.5F, 0, -1})), 0.015F);
}

TEST_F(SkyGround, MeetsTheSkyWithoutASeamAndLeavesItAsItWasWhenOff) {
  scene.objects[0].scale = vec3(0.01F);
  scene.objects[0].position.y = 0.01F;
  scene.camera = {{3, 3, 6}, {0, 1, 0}, 50};
  const auto skyWhere = [](auto isJudged) {
    return [=](const Ray& ray) {
      return isJudged(ray) ? std::optional(directionColor(ray.direction)) : std::nullopt;
    };
  };
  const auto isNearOrPastRim = [](const Ray& ray) {
    const vec3 point = ray.at(-ray.origin.y / ray.direction.y);
    return ray.direction.y >= 0 || std::hypot(point.x, point.z) > 7.5F * kCameraHeight;
  };
  EXPECT_LT(worstError(draw(), skyWhere(isNearOrPastRim)), 0.01F);
  settings.skyGround = false;
  const auto missesBall = [](const Ray& ray) { return !sphereHit(ray, vec3(0), 0.2F); };
  EXPECT_LT(worstError(draw(), skyWhere(missesBall)), 0.01F);
}

TEST_F(SkyGround, LosesJustTheSunsShareInAShadow) {
  // The sun adds sin 45° to the 0.5 of a white floor, so a grey of 0.3 is left 0.5 / 1.207 of
  // itself.
  const vec3 toSun = glm::normalize(vec3(1, 1, 0));
  const auto radiance = [=](vec3 d) {
    return vec3(d.y < 0 ? 0.3F : 0.5F + (glm::dot(d, toSun) > std::cos(0.02F) ? 2500 : 0));
  };
  scene.sky = panoramaSky(radiance, 1024);
  const FloatImage image = draw();
  EXPECT_NEAR(colorAt(image, {-1.5F, 0, 0.3F}).g, 0.3F * 0.5F / 1.207F, 0.01F);
  EXPECT_NEAR(colorAt(image, {2, 0, 1}).g, 0.3F, 0.005F);
}

TEST_F(SkyGround, GetsNoLamplightAtTheFootOfWhatShadowsIt) {
  scene.sky = uniformSky(0.2F);
  scene.objects = {shape(Shape::Box, unlit(vec3(0)), {0, 0.06F, -0.5F}, {1, 0.12F, 1})};
  scene.camera = {{0, 1, 2}, vec3(0), 50};
  const FloatImage dim = draw();
  scene.lights = {{{0, 3, -12}, vec3(1), 4000}};
  const FloatImage lit = draw();
  const auto gain = [&](vec3 point) { return colorAt(lit, point).g / colorAt(dim, point).g; };
  EXPECT_GT(gain({0.9F, 0, 0.1F}), 2);
  EXPECT_NEAR(gain({0, 0, 0.1F}), 1, 0.02F);
}

TEST_F(SkyGround, IsShadedByABallAsTheClosedFormSays) {
  scene.sky = panoramaSky([](vec3 d) { return vec3(d.y < 0 ? 0.5F : 1); });
  settings.indirect = Indirect::Scene;
  const FloatImage played = draw();
  tracePaths();
  const FloatImage traced = draw();
  for (const float x : {1.2F, 2.F}) {
    const float expected = 0.5F * (1 - std::pow(1 + x * x, -1.5F));
    EXPECT_NEAR(colorAt(played, {x, 0, 0}).g, expected, 0.03F);
    EXPECT_NEAR(colorAt(traced, {x, 0, 0}).g, expected, 0.03F);
  }
}

TEST_F(SkyGround, ShowsInAMirrorWhereItLies) {
  scene.objects[0].material = mirror();
  const auto expected = [](const Ray& ray) -> std::optional<vec3> {
    const std::optional<vec3> hit = sphereHit(ray, {0, 1, 0}, 1);
    if (!hit || !sphereHit(ray, {0, 1, 0}, 0.9F)) return std::nullopt;
    const Ray reflected{*hit, glm::reflect(ray.direction, *hit - vec3(0, 1, 0))};
    const vec3 point = reflected.at(-hit->y / reflected.direction.y);
    const bool isNear = reflected.direction.y < 0 && glm::length(point) < 3;
    return isNear ? std::optional(photographed(point)) : std::nullopt;
  };
  for (const ReflectionMode mode : {ReflectionMode::Parallax, ReflectionMode::Raytraced}) {
    settings.reflectionMode = mode;
    EXPECT_LT(worstError(draw(), expected), 0.02F);
  }
}

}  // namespace
}  // namespace mirrorball::test
