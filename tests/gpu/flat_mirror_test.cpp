// Flat mirrors in the default method, against the ray tracer.
#include <random>

#include "gpu/studio.hpp"

namespace mirrorball::test {
namespace {

class FlatMirrors : public Studio {
 protected:
  /// The share of pixels that are unlike the ray tracer's.
  float wrongShare() {
    settings.reflectionMode = ReflectionMode::Raytraced;
    const FloatImage truth = draw();
    settings.reflectionMode = ReflectionMode::Parallax;
    return differingShare(draw(), truth, 0.05F);
  }
};

TEST_F(FlatMirrors, ShowEachOtherAndWhatStandsOnThemFromAnyView) {
  Material tinted = mirror();
  tinted.color = {0.9F, 0.7F, 0.5F};
  scene.objects = {
      shape(Shape::Plane, tinted, vec3(0), vec3(10)),
      shape(Shape::Box, mirror(), {0, 1.5F, -2.5F}, {6, 3, 0.02F}),
      shape(Shape::Box, unlit({1, 0, 0}), {0, 0.5F, 0}),
      shape(Shape::Box, unlit({0, 1, 0}), {2, -0.2F, 1}),  // Half of it is under the floor.
      shape(Shape::Box, unlit({0, 0, 1}), {0, 1, -4})};    // Behind the wall.
  scene.objects[1].rotation.y = 12;
  std::mt19937 random(5);
  std::uniform_real_distribution<float> across(-3, 3);
  for (int trial = 0; trial < 6; ++trial) {
    scene.camera = {{across(random), 3.3F + across(random), 5}, {0, 0.5F, 0}, 50};
    EXPECT_LT(wrongShare(), 0.002F) << trial;
  }
}

TEST_F(FlatMirrors, ShowNoSkyWhereTheyStandOnTheFloor) {
  settings.antialias = true;
  scene.sky = uniformSky(1);
  scene.objects = {shape(Shape::Box, mirror(), {0, 1.5F, 0}, {6, 3, 0.1F}),
                   shape(Shape::Plane, unlit(vec3(0)), vec3(0), vec3(40))};
  scene.camera = {{1, 3, 3}, vec3(0), 30};
  EXPECT_EQ(worstError(draw(), [](const Ray&) { return vec3(0); }), 0);
}

TEST_F(FlatMirrors, AreDrawnOnlyWhereTheyShowAndOnceForEachPlane) {
  for (int tile = 0; tile < 25; ++tile) {
    scene.objects.push_back(shape(Shape::Plane, mirror(), {tile % 5 - 2, 0, tile / 5 - 2}));
  }
  scene.objects.push_back(shape(Shape::Box, unlit({1, 0, 0}), {0, 1, 0}));
  scene.camera = {{1, 3, 5}, vec3(0), 50};
  EXPECT_LT(wrongShare(), 0.002F);
  EXPECT_LE(draws("flat mirrors"), 20);

  scene.camera.target = {1, 6, 0};
  draw();
  EXPECT_EQ(draws("flat mirrors"), 0);
}

}  // namespace
}  // namespace mirrorball::test
