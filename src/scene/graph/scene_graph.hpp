// A scene as a tree of nodes, each placed within its parent. Animation only writes nodes'
// transforms, and whatever has to be drawn again follows from which nodes that has moved.
#pragma once

#include <span>
#include <vector>

#include "scene/scene.hpp"

namespace mirrorball {

struct Node {
  int parent = -1;  ///< -1 for the world. A parent comes before its children.
  Transform transform;
  glm::dmat4 worldFromNode{1};
  bool isAnimated = false;  ///< Time moves it, or one of its ancestors.
  bool hasMoved = false;    ///< The last `animate` did.
};

class SceneGraph {
 public:
  SceneGraph() = default;
  /// Each object gets a node. Those that orbit are children of a pivot that turns.
  explicit SceneGraph(const Scene& scene);

  /// Poses all the nodes for a time in seconds.
  void animate(double time);

  std::span<const Node> nodes() const { return nodes_; }
  int nodeOfObject(int object) const { return objectNodes_[object]; }

 private:
  struct Pivot {
    int node = 0;
    float secondsPerTurn = 0;
  };

  int add(int parent, const Transform& transform);
  int pivotFor(float secondsPerTurn);

  std::vector<Node> nodes_;
  std::vector<int> objectNodes_;
  std::vector<Pivot> pivots_;
};

}  // namespace mirrorball
