#include "app/navigator.hpp"

#include <gtest/gtest.h>

#include <random>

#include "scene/graph/camera_motion.hpp"

namespace mirrorball {
namespace {

class Navigating : public testing::Test {
 public:
  Navigator::Outcome send(const InputEvent& event) {
    const Navigator::Outcome outcome = navigator.input(event, view.camera, mode, view);
    view.camera = outcome.camera;
    return outcome;
  }

  Navigator::Outcome touch(PointerPhase phase, int id, vec2 position) {
    return send(PointerEvent{.phase = phase, .position = position, .id = id, .touch = true});
  }

  void drag(vec2 from, vec2 to, Button button = Button::Left) {
    send(PointerEvent{.phase = PointerPhase::Down, .position = from, .button = button});
    send(PointerEvent{.phase = PointerPhase::Move, .position = to});
    EXPECT_FALSE(send(PointerEvent{.phase = PointerPhase::Up, .position = to}).tap);
  }

  float distance() const { return glm::distance(view.camera.position, view.camera.target); }
  vec2 onScreen(vec3 world) const { return view.project(world).value_or(vec2(-1e9F)); }

  Navigator navigator;
  CameraMode mode = CameraMode::Orbit;
  View view{{0, 0}, {800, 400}, {{0, 0, 5}, {0, 0, 0}, 45}};
};

TEST_F(Navigating, ADragCarriesTheNearSideAlong) {
  drag({400, 200}, {440, 220});
  EXPECT_GT(onScreen({0, 0, 1}).x, 400);
  EXPECT_GT(onScreen({0, 0, 1}).y, 200);
  EXPECT_NEAR(distance(), 5, 1e-5);
  EXPECT_EQ(view.camera.target, vec3(0));
}

TEST_F(Navigating, PanningKeepsTheTargetUnderThePointer) {
  drag({400, 200}, {500, 150}, Button::Right);
  EXPECT_LT(glm::distance(onScreen(vec3(0)), vec2(500, 150)), 0.01);
}

TEST_F(Navigating, SpreadingTwoFingersHalvesTheDistance) {
  touch(PointerPhase::Down, 7, {350, 200});
  touch(PointerPhase::Down, 9, {450, 200});
  touch(PointerPhase::Move, 7, {300, 200});
  touch(PointerPhase::Move, 9, {500, 200});
  EXPECT_NEAR(distance(), 2.5, 1e-4);
  EXPECT_FALSE(touch(PointerPhase::Up, 7, {300, 200}).tap);
  EXPECT_FALSE(touch(PointerPhase::Up, 9, {500, 200}).tap);
  EXPECT_FALSE(navigator.isActive());
}

TEST_F(Navigating, AShakyPressIsATapAndMovesNothing) {
  const Camera before = view.camera;
  touch(PointerPhase::Down, 1, {100, 100});
  touch(PointerPhase::Move, 1, {102, 101});
  EXPECT_EQ(touch(PointerPhase::Up, 1, {102, 101}).tap, vec2(102, 101));
  EXPECT_EQ(view.camera, before);
}

TEST_F(Navigating, FlyingMovesOnlyWhileAKeyIsHeld) {
  EXPECT_FALSE(send(KeyEvent{"w"}).used);
  mode = CameraMode::Fly;
  EXPECT_TRUE(send(KeyEvent{"w"}).used);
  EXPECT_LT(navigator.steered(view.camera, mode, 0.1F).target.z, view.camera.target.z);
  send(KeyEvent{"W", false, {.shift = true}});
  EXPECT_FALSE(navigator.isSteered());
  send(KeyEvent{"ArrowLeft"});
  send(BlurEvent{});
  EXPECT_FALSE(navigator.isSteered());
}

TEST_F(Navigating, NoInputBreaksTheCamera) {
  std::mt19937 random(3);  // NOLINT(cert-msc32-c,cert-msc51-cpp): repeatable on purpose.
  for (int i = 0; i < 5000; ++i) {
    const vec2 position(random() % 800, random() % 400);
    touch(static_cast<PointerPhase>(random() % 5), static_cast<int>(random() % 3), position);
    if (i % 9 == 0) send(WheelEvent{{0, static_cast<float>(random() % 41) - 20}});
    ASSERT_TRUE(isUsable(view.camera)) << i;
  }
}

TEST(Framing, APortraitScreenShowsTheWidthThatASquareWould) {
  const Camera camera{{0, 0, 5}, {0, 0, 0}, 40};
  EXPECT_EQ(framedFor(camera, 1.5F), camera);
  const vec3 square = camera.rayThrough({1, 0.5}, 1).direction;
  EXPECT_LT(glm::distance(framedFor(camera, 0.5F).rayThrough({1, 0.5}, 0.5F).direction, square),
            1e-5);
}

}  // namespace
}  // namespace mirrorball
