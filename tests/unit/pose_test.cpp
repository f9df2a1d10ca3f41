// Animation, skinning and morphing against answers worked out from the glTF specification.
#include "scene/graph/pose.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "support/gltf_loading.hpp"

namespace mirrorball::test {
namespace {

using enum Channel::Property;
using enum Channel::Interpolation;
using testing::ElementsAre, testing::IsEmpty;

constexpr float kHalfRoot = std::numbers::sqrt2_v<float> / 2;

/// Where one channel of a clip of 4 seconds takes a point of its node's child.
vec3 moved(const Channel& channel, double time, vec3 point = vec3(0)) {
  const Model model{.nodes = {{}, {.parent = 0}}, .clips = {{"a", 4, {channel}}}};
  Pose pose(model, clipsNamed(model, ""));
  pose.animate(time);
  return transformPoint(pose.modelFromNode(1), point);
}

TEST(Pose, InterpolatesHoldsItsEndsAndStartsAgain) {
  Channel channel{0, Translation, Linear, {1, 3}, {2, 0, 0, 6, 8, 0}};
  EXPECT_THAT(moved(channel, 0.5), IsNear(vec3(2, 0, 0)));
  EXPECT_THAT(moved(channel, 1.5), IsNear(vec3(3, 2, 0)));
  EXPECT_THAT(moved(channel, 3.5), IsNear(vec3(6, 8, 0)));
  EXPECT_THAT(moved(channel, 4e6 + 1.5), IsNear(vec3(3, 2, 0)));
  EXPECT_THAT(moved(channel, -2.5), IsNear(vec3(3, 2, 0)));
  channel.interpolation = Step;
  EXPECT_THAT(moved(channel, 2.9), IsNear(vec3(2, 0, 0)));
  EXPECT_THAT(moved(channel, 3), IsNear(vec3(6, 8, 0)));
  channel.property = Scale;
  EXPECT_THAT(moved(channel, 3, {1, 2, 3}), IsNear(vec3(6, 16, 0)));
}

TEST(Pose, ACubicSplineFollowsACubicExactly) {
  // x = t³ and y = t from t = 1 to 3. The outermost tangents must not be used.
  const Channel channel{0,
                        Translation,
                        CubicSpline,
                        {1, 3},
                        {99, 99, 99, 1, 1, 0, 3, 1, 0, 27, 1, 0, 27, 3, 0, 99, 99, 99}};
  EXPECT_THAT(moved(channel, 1.5), IsNear(vec3(3.375F, 1.5F, 0)));
  EXPECT_THAT(moved(channel, 0), IsNear(vec3(1, 1, 0)));
  EXPECT_THAT(moved(channel, 3.5), IsNear(vec3(27, 3, 0)));
}

TEST(Pose, TurnsAtAnEvenRateAndTheShortWayRound) {
  for (const float sign : {1.F, -1.F}) {
    const Channel quarter{
        0, Rotation, Linear, {0, 3}, {0, 0, 0, 1, 0, 0, sign * kHalfRoot, sign * kHalfRoot}};
    EXPECT_THAT(moved(quarter, 1, {1, 0, 0}), IsNear(vec3(std::sqrt(0.75F), 0.5F, 0)));
  }
}

TEST(Pose, WithoutANameEachNodeFollowsItsFirstClip) {
  const auto moving = [](const char* name, int node) {
    return Clip{name, 1, {{node, Translation, Step, {0}, {1, 0, 0}}}};
  };
  const Model model{.nodes = {{}, {}, {.parent = 0}},
                    .clips = {moving("walk", 0), moving("run", 0), moving("wheel", 1)}};
  EXPECT_THAT(clipsNamed(model, ""), ElementsAre(model.clips.data(), &model.clips[2]));
  EXPECT_THAT(clipsNamed(model, kNoClip), IsEmpty());
  const Pose pose(model, clipsNamed(model, "run"));
  EXPECT_THAT((std::array{pose.moves(0), pose.moves(1), pose.moves(2)}),
              ElementsAre(true, false, true));
}

TEST(Pose, MorphsAndThenSkins) {
  const Transform turned{{0, 0, 4}, glm::angleAxis(std::numbers::pi / 2, glm::dvec3(0, 0, 1))};
  const Model model{.nodes = {{.weights = {0.5F, 2}}, {.transform = turned}},
                    .skins = {{{0, 1}, {mat4(1), mat4(1)}}}};
  const Mesh mesh{.positions = {{1, 0, 0}},
                  .normals = {{1, 0, 0}},
                  .tangents = {{0, 1, 0, -1}},
                  .jointWeights = {{{{0, 1}, {0.25F, 0.75F, 0, 0}}}},
                  .morphTargets = {{.positions = {{2, 0, 0}}}, {.positions = {{1, 0, 0}}}}};
  const Pose pose(model);
  Mesh shaped;
  pose.deform(mesh, {0, -1}, shaped);
  EXPECT_THAT(shaped.positions[0], IsNear(vec3(4, 0, 0)));
  pose.deform(mesh, {0, 0}, shaped);
  EXPECT_THAT(shaped.positions[0], IsNear(vec3(1, 3, 3)));
  EXPECT_THAT(shaped.normals[0], IsNear(vec3(0.25F, 0.75F, 0)));
  EXPECT_THAT(shaped.tangents[0], IsNear(vec4(-0.75F, 0.25F, 0, -1)));
  EXPECT_EQ(shaped.bounds.min, shaped.positions[0]);
  EXPECT_TRUE(pose.deforms(mesh, {0, -1}));
  EXPECT_FALSE(pose.deforms(mesh, {1, -1}));
}

}  // namespace
}  // namespace mirrorball::test
