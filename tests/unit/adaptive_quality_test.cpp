#include "app/adaptive_quality.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace mirrorball {
namespace {

/// A GPU whose frames cost what they shade, on a 60 Hz screen.
struct Simulation {
  /// Returns how often the scale changed.
  int play(int frames, double fullFrameSeconds) {
    int changes = 0;
    for (int i = 0; i < frames; ++i) {
      const float next = quality.next(frame);
      changes += next != scale ? 1 : 0;
      scale = next;
      frame.elapsed = std::max(1.0 / 60, fullFrameSeconds * scale * scale);
      frame.now += frame.elapsed;
    }
    return changes;
  }

  AdaptiveQuality quality;
  AdaptiveQuality::Frame frame{.changed = true, .moving = true, .pixelRatio = 2};
  float scale = 1;
};

TEST(AdaptiveQuality, HoldsTheFrameRateWithoutHunting) {
  Simulation slow;
  slow.play(30, 0.1);
  EXPECT_LT(slow.frame.elapsed, 1.0 / 27);
  EXPECT_EQ(slow.play(600, 0.1), 0);
}

TEST(AdaptiveQuality, LeavesThirtyFramesASecondAlone) {
  Simulation capped;
  EXPECT_EQ(capped.play(300, 1.0 / 30), 0);
}

TEST(AdaptiveQuality, RecoversWhenTheSceneGetsCheap) {
  Simulation simulation;
  simulation.play(30, 0.2);
  simulation.play(300, 0.005);
  EXPECT_EQ(simulation.scale, 1);
}

TEST(AdaptiveQuality, TurnsSharpWhenMotionStopsAndStaysSoForOneChange) {
  Simulation simulation;
  simulation.play(30, 0.2);
  ASSERT_LT(simulation.scale, 1);
  simulation.frame.changed = simulation.frame.moving = false;
  simulation.play(20, 0);
  EXPECT_EQ(simulation.scale, 1);
  EXPECT_FALSE(simulation.quality.inMotion());
  simulation.frame.changed = true;
  EXPECT_EQ(simulation.play(1, 0.2), 0);
}

TEST(AdaptiveQuality, SwitchedOffItShadesEveryPixel) {
  Simulation simulation;
  simulation.frame.adaptive = false;
  EXPECT_EQ(simulation.play(100, 0.5), 0);
}

TEST(AdaptiveQuality, SlicesGrowOnlyWhileFramesAreQuick) {
  Simulation simulation;
  simulation.frame = {.refining = true};
  simulation.play(10, 0.001);
  EXPECT_GT(simulation.quality.sliceScale(), 4);
  simulation.play(10, 0.2);
  EXPECT_EQ(simulation.quality.sliceScale(), 1);
}

}  // namespace
}  // namespace mirrorball
