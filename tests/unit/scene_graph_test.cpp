#include "scene/graph/scene_graph.hpp"

#include <gtest/gtest.h>

#include <random>

namespace mirrorball {
namespace {

TEST(SceneGraph, MovesJustTheNodesThatOrbitAndPutsThemWhereTheEditorDoes) {
  std::mt19937 random(4);
  const auto any = [&] { return std::uniform_real_distribution<float>(-3, 3)(random); };
  Scene scene;
  for (int i = 0; i < 30; ++i) {
    scene.objects.push_back({.position = {any(), any(), any()},
                             .rotation = {60 * any(), 60 * any(), 60 * any()},
                             .scale = {any(), any(), any()},
                             .orbit = static_cast<float>(i / 2 % 3 * 5)});
  }
  SceneGraph graph(scene);
  for (const double time : {1.25, 86400.5}) {
    graph.animate(time);
    for (int i = 0; i < 30; ++i) {
      const Node& node = graph.nodes()[graph.nodeOfObject(i)];
      EXPECT_EQ(node.hasMoved, scene.objects[i].orbit != 0);
      EXPECT_EQ(mat4(node.worldFromNode), scene.objects[i].worldFromObject(time));
    }
    graph.animate(time);
    for (const Node& node : graph.nodes()) EXPECT_FALSE(node.hasMoved);
  }
}

}  // namespace
}  // namespace mirrorball
