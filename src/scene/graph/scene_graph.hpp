// A scene as a tree of nodes, each placed within its parent. Animation only writes nodes'
// transforms, and whatever has to be drawn again follows from which nodes that has moved.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "scene/graph/pose.hpp"
#include "scene/scene.hpp"

namespace mirrorball {

struct Node {
  int parent = -1;  ///< -1 for the world. A parent comes before its children.
  Transform transform;
  glm::dmat4 worldFromNode{1};
  bool hasMoved = false;  ///< The last `animate` did.
};

class SceneGraph {
 public:
  SceneGraph() = default;
  /// Each object gets a node. Those that orbit are children of a pivot that turns. Below an
  /// object's node hangs its model's own tree, as a Pose.
  explicit SceneGraph(const Scene& scene);

  /// Returns the object's number.
  int add(const Object& object);

  /// Poses all the nodes for a time in seconds.
  void animate(double time);

  std::span<const Node> nodes() const { return nodes_; }
  int nodeOfObject(int object) const { return objectNodes_[object]; }
  const glm::dmat4& worldFromObject(int object) const {
    return nodes_[nodeOfObject(object)].worldFromNode;
  }
  /// A built-in shape has that of an empty model.
  const Pose& poseOf(int object) const { return poses_[object]; }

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
  std::vector<std::shared_ptr<const Model>> models_;  ///< Kept alive for the poses.
  std::vector<Pose> poses_;
};

}  // namespace mirrorball
