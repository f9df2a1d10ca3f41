#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>
#include <string_view>
#include <vector>

#include "core/bvh.hpp"
#include "core/color.hpp"
#include "core/directions.hpp"
#include "core/image.hpp"
#include "core/text.hpp"

namespace mirrorball {
namespace {

vec3 randomDirection(std::mt19937& random) {
  std::normal_distribution<float> gaussian;
  return glm::normalize(vec3{gaussian(random), gaussian(random), gaussian(random)});
}

TEST(Directions, ACubeLookupFollowsTheSpecification) {
  const CubePoint point = cubePointFromDirection({-0.08F, 0, 1.27F});
  EXPECT_STREQ(kFaceNames[point.face], "+Z");
  EXPECT_NEAR(point.uv.x, 0.4685F, 1e-4F);
  EXPECT_NEAR(point.uv.y, 0.5F, 1e-6F);
}

TEST(Directions, APanoramaHasPlusXInTheMiddleAndPlusYOnTop) {
  EXPECT_LT(glm::distance(panoramaUvFromDirection({1, 0, 0}), vec2(0.5F)), 1e-6F);
  EXPECT_NEAR(panoramaUvFromDirection({0, 0, 1}).x, 0.75F, 1e-6F);
  EXPECT_EQ(panoramaUvFromDirection({0, 1, 0}).y, 0);
}

TEST(Directions, EveryMappingComesBackToItsDirection) {
  std::mt19937 random(1);
  for (int i = 0; i < 2000; ++i) {
    const vec3 d = randomDirection(random);
    EXPECT_LT(glm::distance(directionFromCubePoint(cubePointFromDirection(d)), d), 1e-5F);
    EXPECT_LT(glm::distance(directionFromPanoramaUv(panoramaUvFromDirection(d)), d), 1e-5F);
    EXPECT_LT(glm::distance(directionFromSphereMapUv(sphereMapUvFromDirection(d)), d), 1e-3F);
  }
}

TEST(Directions, APanoramasAnglesAreWithinAHundredthOfTheLargestPicturesTexel) {
  std::mt19937 random(4);
  for (int i = 0; i < 20000; ++i) {
    const vec3 d = randomDirection(random);
    const vec2 uv = panoramaUvFromDirection(d);
    EXPECT_NEAR(uv.x, 0.5 + std::atan2(double{d.z}, d.x) / (2 * std::numbers::pi), 0.01 / 16384);
    EXPECT_NEAR(uv.y, std::atan2(std::hypot(double{d.x}, d.z), d.y) / std::numbers::pi,
                0.01 / 8192);
  }
}

TEST(Directions, TexelsAddUpToTheWholeSphere) {
  float cube = 0;
  float panorama = 0;
  for (int y = 0; y < 32; ++y) {
    panorama += 64 * panoramaTexelSolidAngle(y, {64, 32});
    for (int x = 0; x < 32; ++x) cube += 6 * cubeTexelSolidAngle((vec2(x, y) + 0.5F) / 32.F, 32);
  }
  EXPECT_NEAR(cube, 4 * kPi, 0.01F);
  EXPECT_NEAR(panorama, 4 * kPi, 0.001F);
}

TEST(Rgb9e5, KeepsNineBitsOfTheLargestChannel) {
  std::mt19937 random(2);
  std::uniform_real_distribution<float> stops(-14, 15.9F);
  for (int i = 0; i < 5000; ++i) {
    const vec3 color = glm::exp2(vec3{stops(random), stops(random), stops(random)});
    EXPECT_LE(maxComponent(glm::abs(unpackRgb9e5(packRgb9e5(color)) - color)),
              maxComponent(color) / 511);
  }
  EXPECT_EQ(unpackRgb9e5(packRgb9e5({-1, NAN, INFINITY})), vec3(0, 0, kMaxRgb9e5));
}

TEST(Srgb, BytesAreTheNearestToTheCurve) {
  for (int step = 0; step <= 100000; ++step) {
    const float linear = std::pow(static_cast<float>(step) / 100000, 2.F);
    ASSERT_NEAR(srgbBytesFromLinear({linear, 0, 0}), 255 * srgbFromLinear(linear), 0.5001)
        << linear;
  }
  EXPECT_EQ(srgbBytesFromLinear({-1, NAN, INFINITY}), 0xFF0000U);
}

TEST(Halving, AveragesLightRatherThanEncodedValues) {
  const Image half = halved({2, 1, PixelFormat::Srgba8, 1, {0xFF000000, 0x00FFFFFF}});
  EXPECT_THAT(half.texels, testing::ElementsAre(0x80BCBCBC));
}

TEST(Hierarchy, AWalkFindsExactlyTheBoxesThatHoldAPoint) {
  std::mt19937 random(3);
  std::vector<Bounds> boxes(300);
  for (Bounds& box : boxes) {
    box.add(randomDirection(random));
    box.add(box.min + 0.8F * randomDirection(random));
  }
  std::fill_n(boxes.begin(), 20, boxes[0]);  // Equal boxes cannot be split by position.
  Bvh bvh;
  bvh.build(boxes, 4);
  for (int trial = 0; trial < 50; ++trial) {
    const vec3 point = trial == 0 ? boxes[0].center() : randomDirection(random);
    const auto holds = [&](const Bounds& box) { return box.distanceTo(point) == 0; };
    int found = 0;
    for (std::vector<std::uint32_t> pending{0}; !pending.empty();) {
      const BvhNode& node = bvh.nodes[pending.back()];
      pending.pop_back();
      if (!holds(node.bounds)) continue;
      if (node.count == 0) pending.insert(pending.end(), {node.first, node.first + 1});
      for (std::uint32_t i = 0; i < node.count; ++i)
        found += holds(boxes[bvh.order[node.first + i]]) ? 1 : 0;
    }
    EXPECT_EQ(found, std::ranges::count_if(boxes, holds));
  }
}

TEST(Wording, AnUnknownNameComesWithTheNearestKnownOne) {
  const std::array<std::string_view, 3> known{"night", "white", "exposure"};
  EXPECT_EQ(unknownName("setting", "exposre", known).error().message,
            R"(unknown setting "exposre"; did you mean "exposure"?)");
  EXPECT_EQ(nearestName("WHITE", known), "white");
}

}  // namespace
}  // namespace mirrorball
