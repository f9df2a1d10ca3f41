#include "render/shadow_volume.hpp"

#include <gtest/gtest.h>

#include <random>

namespace mirrorball {
namespace {

TEST(ShadowVolume, OfABoxUnderALampIsTheBoxEnlarged) {
  const Bounds floor{{-9, 0, -9}, {9, 0, 9}};
  EXPECT_EQ(shadowVolume({0, 4, 0}, {{1, 1, -1}, {2, 2, 1}}, floor).max, vec3(4, 0, 2));
  EXPECT_NEAR(shadowVolume({0, 4, 0}, {{1, 1, -1}, {2, 2, 1}}, floor).min.x, 4.F / 3, 1e-5F);
  EXPECT_TRUE(shadowVolume({0, 4, 0}, {{1, 5, -1}, {2, 6, 1}}, floor).empty());
  EXPECT_EQ(shadowVolume({0, 4, 0}, {{-1, 3, -1}, {1, 5, 1}}, floor), floor);
}

TEST(ShadowVolume, HoldsEveryShadowedPoint) {
  std::mt19937 random(3);
  std::uniform_real_distribution<float> unit(0, 1);
  const auto within = [&](const Bounds& box) {
    return box.min + box.size() * vec3(unit(random), unit(random), unit(random));
  };
  const Bounds world{vec3(-5), vec3(5)};
  int shadowed = 0;
  for (int round = 0; round < 20000; ++round) {
    Bounds caster;
    Bounds receivers;
    for (Bounds* box : {&caster, &caster, &receivers, &receivers}) box->add(within(world));
    const vec3 light = within(world);
    const vec3 point = light + (within(caster) - light) / (0.05F + 0.95F * unit(random));
    if (receivers.distanceTo(point) > 0) continue;
    ++shadowed;
    const Bounds volume = shadowVolume(light, caster, receivers);
    ASSERT_FALSE(volume.empty());
    ASSERT_LT(volume.distanceTo(point), 1e-4F);
  }
  EXPECT_GT(shadowed, 200);
}

}  // namespace
}  // namespace mirrorball
