// Objects hide the sky and pass light on.
#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

#include "gpu/studio.hpp"

namespace mirrorball::test {
namespace {

Material matt(float albedo, float emitted = 0) {
  Material material = pbr(vec3(albedo), 0, 1);
  material.layers.specular = 0;
  material.emissive = vec3(emitted);
  return material;
}

class IndirectLight : public Studio {
 protected:
  void SetUp() override {
    Studio::SetUp();
    settings.indirect = Indirect::Scene;
    size = {96, 72};
  }

  void standOnGround(const Object& object) {
    scene.objects = {shape(Shape::Plane, matt(1), vec3(0), vec3(40)), object};
    scene.camera = {{0, 2, 5}, {0, 0.5F, 0}, 50};
  }

  /// Four walls and a roof around the camera, turned about the Y axis, on a ground that runs under
  /// them.
  void buildRoom(const Material& material, float degrees, float thickness) {
    scene.objects = {shape(Shape::Plane, material, vec3(0), vec3(40)),
                     shape(Shape::Box, material, {0, 2.5F, 0}, {4.2F, thickness, 4.2F})};
    scene.objects.back().rotation.y = degrees;
    for (int side = 0; side < 4; ++side) {
      const float turn = degrees + 90 * static_cast<float>(side);
      const vec3 outward(std::sin(glm::radians(turn)), 0, std::cos(glm::radians(turn)));
      scene.objects.push_back(
          shape(Shape::Box, material, 2.F * outward + vec3(0, 1.25F, 0), {4.2F, 2.5F, thickness}));
      scene.objects.back().rotation.y = turn;
    }
    scene.camera = {{0.3F, 1.3F, 1.6F}, {-0.4F, 1.1F, -1}, 100};
  }

  FloatImage drawPaths() {
    settings.pipeline = Pipeline::Pathtraced;
    FloatImage image = draw();
    settings.pipeline = Pipeline::Auto;
    return image;
  }

  /// Of a white floor under a white sky, beside a black ball.
  static float besideBall(vec3 point, vec3 center, float radius) {
    const float distance = glm::distance(point, center);
    return 1 - radius * radius * center.y / (distance * distance * distance);
  }
};

TEST_F(IndirectLight, ABallHidesItsShareOfTheSky) {
  scene.sky = uniformSky(1);
  const vec3 center(0, 1.4F, 0);
  standOnGround(shape(Shape::Sphere, matt(0), center));
  const FloatImage image = draw();
  for (const vec3 point : {vec3(0), vec3(1, 0, 0.5F), vec3(-2, 0, 1)})
    EXPECT_NEAR(colorAt(image, point).g, besideBall(point, center, 1), 0.05F);

  settings.indirect = Indirect::Sky;
  EXPECT_NEAR(colorAt(draw(), vec3(0)).g, 1, 0.01F);
}

TEST_F(IndirectLight, TheShadeUnderABallHasNoEdge) {
  scene.sky = uniformSky(1);
  size = {400, 100};
  scene.objects = {shape(Shape::Box, matt(1), {0, -0.15F, 0}, {4, 0.3F, 4}),
                   shape(Shape::Sphere, matt(0), {0, 1, 0})};
  scene.camera = {{0, 0.25F, 3}, {0, 0, 0.15F}, 8};
  const FloatImage image = draw();
  // The true shade changes by less than 0.02 from one of these points to the next.
  for (int step = -35; step < 35; ++step) {
    const vec3 point(0.02F * static_cast<float>(step), 0, 0.2F);
    EXPECT_NEAR(colorAt(image, point).g, colorAt(image, point + vec3(0.02F, 0, 0)).g, 0.03F)
        << point.x;
  }
}

TEST_F(IndirectLight, WhiteObjectsVanishInAWhiteSky) {
  scene.sky = uniformSky(1);
  standOnGround(shape(Shape::Box, matt(1), {0, 0.5F, 0}));
  scene.objects.push_back(shape(Shape::Sphere, matt(1), {1.5F, 1.2F, 0}, vec3(0.6F)));
  EXPECT_LT(worstError(draw(), [](const Ray&) { return vec3(1); }), 0.03F);
}

TEST_F(IndirectLight, NoLightLeaksIntoAClosedRoomAtAnyAngle) {
  scene.sky = uniformSky(1);
  std::mt19937 random(17);
  const auto between = [&](float low, float high) {
    return std::uniform_real_distribution(low, high)(random);
  };
  for (const float degrees : {0.F, between(5, 40), between(40, 85)}) {
    SCOPED_TRACE(degrees);
    buildRoom(matt(0.8F), degrees, between(0.05F, 0.2F));
    EXPECT_LT(worstError(draw(), [](const Ray&) { return vec3(0); }), 0.01F);
  }
}

TEST_F(IndirectLight, TheWallsOfANarrowGapGetTheirLight) {
  scene.sky = uniformSky(1);
  size = {8, 8};
  std::mt19937 random(5);
  for (int round = 0; round < 6; ++round) {
    const float gap = std::uniform_real_distribution(0.1F, 0.3F)(random);
    scene.objects = {shape(Shape::Plane, matt(0.6F), vec3(0), vec3(40)),
                     shape(Shape::Box, matt(0.8F), {-1, 0.5F, 0}, {2, 1, 1}),
                     shape(Shape::Box, matt(0.8F), {1 + gap, 0.5F, 0}, {2, 1, 1})};
    // It looks into the gap, and sees only the middle of one wall.
    scene.camera = {{4 * gap, 0.5F, 4}, {0, 0.5F, 0.2F}, 0.2F};
    const float lit = meanOf(draw()).g;
    EXPECT_NEAR(lit / meanOf(drawPaths()).g, 1, 0.35F) << gap;
  }
}

TEST_F(IndirectLight, NoLightComesThroughTheBackOfABookcase) {
  scene.sky = panoramaSky([](vec3 direction) { return vec3(direction.z < -0.2F ? 1 : 0); });
  scene.objects = {shape(Shape::Plane, matt(0), vec3(0), vec3(12))};
  const auto addBox = [&](vec3 center, vec3 scale) {
    scene.objects.push_back(shape(Shape::Box, matt(0.7F), center, scale));
  };
  addBox({0, 0.71F, -0.22F}, {1.68F, 1.42F, 0.04F});
  for (const float height : {0.1F, 0.35F, 0.6F, 0.95F, 1.4F})
    addBox({0, height, 0}, {1.6F, 0.04F, 0.4F});
  for (const float side : {-1.F, 1.F}) {
    addBox({0.82F * side, 0.71F, 0}, {0.04F, 1.42F, 0.4F});
    // These spread the probes out, so that some shelves hold none.
    addBox({2 * side, 0.3F, 0.5F}, vec3(0.6F));
  }
  size = {320, 240};
  scene.camera = {{0.5F, 1.3F, 3}, {0, 0.75F, 0}, 26};
  const FloatImage image = draw();
  for (const float shelf : {0.12F, 0.37F, 0.62F, 0.97F})
    EXPECT_LT(colorAt(image, {0.2F, shelf, -0.16F}).g, 0.02F) << shelf;
}

TEST_F(IndirectLight, BoxesThatTouchLeaveNoBlotch) {
  scene.sky = uniformSky(1);
  size = {64, 48};
  scene.camera = {{3, 2, 3}, {0, 0.4F, 0}, 40};
  for (const float tread : {0.24F, 0.28F, 0.33F}) {
    scene.objects = {shape(Shape::Plane, matt(0.5F), vec3(0), vec3(12)),
                     shape(Shape::Box, matt(0.8F), {-3, 0.25F, 0}, vec3(0.5F))};
    for (int step = 1; step <= 7; ++step) {
      const vec3 scale(1.4F, 0.18F * static_cast<float>(step), tread);
      const vec3 center(0, scale.y / 2, 1 - tread * static_cast<float>(step));
      scene.objects.push_back(shape(Shape::Box, matt(0.8F), center, scale));
    }
    // By the path tracer, the darkest place here has 0.4.
    EXPECT_NEAR(std::ranges::min(draw().texels, {}, &vec4::g).g, 0.4F, 0.05F) << tread;
  }
}

TEST_F(IndirectLight, AGlowingRoomSumsItsBounces) {
  scene.sky = uniformSky(0);
  buildRoom(matt(0.5F, 1), 0, 0.2F);
  scene.objects.front().scale = vec3(4.2F);
  EXPECT_NEAR(meanOf(draw()).g, 1 / (1 - 0.5F), 0.05F);
}

TEST_F(IndirectLight, TheNightOutsideDoesNotDarkenTheCornersOfALitRoom) {
  scene.sky = uniformSky(0);
  size = {320, 240};
  for (const float degrees : {0.F, 20.F, 50.F}) {
    buildRoom(matt(0.5F, 1), degrees, 0.1F);
    scene.objects.front().scale = vec3(4.2F);
    scene.objects.front().rotation.y = degrees;
    EXPECT_LT(worstError(draw(), [](const Ray&) { return vec3(2); }), 0.1F) << degrees;
  }
}

TEST_F(IndirectLight, ASmallLampLightsTheFloorWhetherItStandsOrMoves) {
  scene.sky = uniformSky(0);
  const vec3 center(0, 2, 0);
  standOnGround(shape(Shape::Sphere, unlit(vec3(400)), center, vec3(0.1F)));
  for (const float orbit : {0.F, 10.F}) {
    scene.objects.back().orbit = orbit;
    const FloatImage image = draw();
    for (const vec3 point : {vec3(0), vec3(1.5F, 0, 0), vec3(-1, 0, 1)}) {
      const float expected = 400 * (1 - besideBall(point, center, 0.1F));
      EXPECT_NEAR(colorAt(image, point).g / expected, 1, 0.15F) << orbit;
    }
  }
}

TEST_F(IndirectLight, SunlightOffAMirrorLightsTheFloorBeforeIt) {
  const vec3 toSun = glm::normalize(vec3(0, 1, 2));
  scene.sky =
      panoramaSky([=](vec3 d) { return vec3(glm::dot(d, toSun) > 0.9995F ? 1000 : 0); }, 512);
  standOnGround(shape(Shape::Box, mirror(), {0, 1, -1}, {3, 2, 0.1F}));
  scene.objects.front().material = matt(0.5F);
  const float real = colorAt(draw(), vec3(0)).g;
  settings.indirect = Indirect::Sky;
  const float sunAlone = colorAt(draw(), vec3(0)).g;
  const float traced = colorAt(drawPaths(), vec3(0)).g;
  EXPECT_GT(traced, 1.3F * sunAlone);
  EXPECT_NEAR(real / traced, 1, 0.15F);
}

TEST_F(IndirectLight, TheShadeOfAMovingBallKeepsUpWithIt) {
  scene.sky = uniformSky(1);
  standOnGround(shape(Shape::Sphere, matt(0), {1.5F, 0.9F, 0}, vec3(0.6F)));
  scene.objects.back().orbit = 2;
  draw();
  const FloatImage image = play(1);
  EXPECT_TRUE(renderer->settled());
  const vec3 center(-1.5F, 0.9F, 0);
  for (const vec3 point : {vec3(-1.5F, 0, 0.2F), vec3(1.5F, 0, 0)})
    EXPECT_NEAR(colorAt(image, point).g, besideBall(point, center, 0.6F), 0.1F);
}

TEST_F(IndirectLight, IsTheSameFarFromTheOrigin) {
  const auto drawnAt = [&](vec3 offset) {
    standOnGround(shape(Shape::Box, matt(0.5F), {0, 1.25F, 0}, {3, 0.75F, 2}));
    for (Object& object : scene.objects) object.position += offset;
    scene.camera.position += offset;
    scene.camera.target += offset;
    return draw();
  };
  EXPECT_LT(differingShare(drawnAt({70000, 0, -70000}), drawnAt(vec3(0)), 0.02F), 0.001F);
}

TEST_F(IndirectLight, OrbitingTheCameraCastsNoRays) {
  standOnGround(shape(Shape::Sphere, mirror(), {0, 1, 0}));
  draw();
  const Camera orbited{{5, 2, 0}, scene.camera.target, scene.camera.fov};
  ASSERT_TRUE(renderer->renderLinear({scene, settings, orbited, time, size}));
  EXPECT_EQ(draws("light probes"), 0);
  EXPECT_EQ(renderer->log().probeFaces, 0);
}

TEST_F(IndirectLight, PlaybackFadesToTheSettledPictureAndFollowsTheSky) {
  scene.sky = panoramaSky(directionColor);
  standOnGround(shape(Shape::Box, matt(0.5F), {0, 1.2F, 0}, {3, 0.8F, 2}));
  for (const float rotation : {0.F, 120.F}) {
    settings.skyRotation = rotation;
    std::vector<float> shades;
    FloatImage played;
    do {
      played = play(0);
      shades.push_back(colorAt(played, vec3(0)).g);
    } while (!renderer->settled() && shades.size() < 60);
    EXPECT_LT(shades.size(), 40U);
    const float whole = std::abs(shades.back() - shades.front());
    for (auto shade = shades.begin() + 1; shade != shades.end(); ++shade)
      EXPECT_LE(std::abs(*shade - *(shade - 1)), 0.15F * whole + 1e-3F);
    EXPECT_LT(shades.back(), 0.5F);
    EXPECT_EQ(differingShare(played, draw(), 1e-3F), 0);
  }
}

}  // namespace
}  // namespace mirrorball::test
