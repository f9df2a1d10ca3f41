#include "scene/scene.hpp"

#include <gmock/gmock.h>

#include <array>
#include <cstddef>
#include <random>
#include <utility>

#include "scene/graph/picking.hpp"

namespace mirrorball {
namespace {

using testing::HasSubstr;

TEST(Placement, RotatesAboutXThenYThenZ) {
  Object object;
  object.rotation = {90, 90, 90};
  // +Y goes to +Z, then to +X, then to +Y.
  EXPECT_LT(glm::distance(transformPoint(object.worldFromObject(0), {0, 1, 0}), {0, 1, 0}), 1e-6F);
  EXPECT_LT(glm::distance(transformPoint(object.worldFromObject(0), {1, 0, 0}), {0, 0, -1}), 1e-6F);
}

TEST(Placement, AnOrbitTurnsPlusZTowardPlusXEvenAfterADay) {
  Object object;
  object.position = {0, 1, 2};
  object.orbit = 12;
  EXPECT_LT(glm::distance(transformPoint(object.worldFromObject(86403), vec3(0)), {2, 1, 0}),
            1e-5F);
}

TEST(Shapes, HaveTheirStatedAreaAndFaceOutward) {
  const std::array<std::pair<Shape, float>, 4> areas{
      {{Shape::Sphere, 4 * kPi}, {Shape::Box, 6}, {Shape::Plane, 1}, {Shape::Torus, kPi * kPi}}};
  for (const auto& [shape, expected] : areas) {
    const Mesh& mesh = *shapeMesh(shape, 1);
    float area = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
      const vec3 corner = mesh.positions[mesh.indices[i]];
      const vec3 normal = glm::cross(mesh.positions[mesh.indices[i + 1]] - corner,
                                     mesh.positions[mesh.indices[i + 2]] - corner);
      ASSERT_GT(glm::dot(glm::normalize(normal), mesh.normals[mesh.indices[i]]), 0.99F);
      area += 0.5F * glm::length(normal);
    }
    EXPECT_NEAR(area / expected, 1, 0.005F);
  }
}

TEST(Picking, FindsTheNearestSurfaceWithItsNormal) {
  Scene scene;
  scene.objects.resize(2);
  scene.objects[1].shape = Shape::Box;
  scene.objects[1].position = {0, 0, 2};
  scene.objects[1].scale = {1, 1, 0.5F};
  const Pick box = pick(scene, 0, {{0.2F, 0, 5}, {0, 0, -1}}).value_or(Pick());
  EXPECT_EQ(box.object, 1);
  EXPECT_NEAR(box.distance, 2.75F, 1e-5F);
  const Pick sphere = pick(scene, 0, {{0.6F, 0, 5}, {0, 0, -1}}).value_or(Pick());
  EXPECT_LT(glm::distance(sphere.normal, {0.6F, 0, 0.8F}), 1e-5F);
  EXPECT_FALSE(pick(scene, 0, {{2, 0, 5}, {0, 0, -1}}));
}

TEST(SettingsTable, AnyValuesSurviveBeingWrittenAndRead) {
  std::mt19937 random(4);
  for (int trial = 0; trial < 20; ++trial) {
    Settings settings;
    for (const SettingInfo& info : settingsTable()) {
      const double share = static_cast<double>(random() % 9) / 8;
      info.set(settings, info.min + share * (info.max - info.min));
    }
    Settings read;
    const Result<> applied = applySettings(read, changedSettings(settings));
    ASSERT_TRUE(applied) << applied.error().message;
    EXPECT_EQ(changedSettings(read), changedSettings(settings));
  }
}

TEST(SettingsTable, ABadChangeIsNamedAndNothingChanges) {
  const auto errorOf = [](const SettingChange& bad) {
    Settings settings;
    const Result<> applied =
        applySettings(settings, std::array{SettingChange{"antialias", "false"}, bad});
    EXPECT_TRUE(settings.antialias);
    return applied ? "" : applied.error().message;
  };
  EXPECT_THAT(errorOf({"tonemop", "aces"}), HasSubstr("\"tonemap\""));
  EXPECT_THAT(errorOf({"reflection.mode", "paralax"}), HasSubstr("\"parallax\""));
  EXPECT_THAT(errorOf({"exposure", "nan"}), HasSubstr("from -20 to 20"));
  EXPECT_THAT(errorOf({"probe.size", "1.5"}), HasSubstr("whole number"));
  EXPECT_THAT(errorOf({"bloom.enabled", ""}), HasSubstr("true or false"));
}

}  // namespace
}  // namespace mirrorball
