#include "scene/graph/scene_graph.hpp"

#include <utility>

namespace mirrorball {

SceneGraph::SceneGraph(const Scene& scene) {
  for (const Object& object : scene.objects) add(object);
}

int SceneGraph::add(const Object& object) {
  static const Model kNoModel;
  objectNodes_.push_back(add(object.orbit != 0 ? pivotFor(object.orbit) : -1, object.transform()));
  const Model& model = object.model ? *models_.emplace_back(object.model) : kNoModel;
  poses_.emplace_back(model, clipsNamed(model, object.clip));
  return static_cast<int>(poses_.size()) - 1;
}

int SceneGraph::add(int parent, const Transform& transform) {
  const Node world;
  const Node& above = parent >= 0 ? nodes_[parent] : world;
  nodes_.push_back({parent, transform, above.worldFromNode * transform.parentFromNode()});
  return static_cast<int>(nodes_.size()) - 1;
}

int SceneGraph::pivotFor(float secondsPerTurn) {
  // Objects that orbit together usually follow one another in the file.
  if (pivots_.empty() || pivots_.back().secondsPerTurn != secondsPerTurn) {
    pivots_.push_back({add(-1, {}), secondsPerTurn});
  }
  return pivots_.back().node;
}

void SceneGraph::animate(double time) {
  for (Pose& pose : poses_) pose.animate(time);
  for (Node& node : nodes_) node.hasMoved = false;
  for (const Pivot& pivot : pivots_) {
    const Transform turned = orbitTransform(pivot.secondsPerTurn, time);
    nodes_[pivot.node].hasMoved = std::exchange(nodes_[pivot.node].transform, turned) != turned;
  }
  for (Node& node : nodes_) {
    if (node.parent >= 0) node.hasMoved |= nodes_[node.parent].hasMoved;
    if (!node.hasMoved) continue;
    node.worldFromNode = node.transform.parentFromNode();
    if (node.parent >= 0)
      node.worldFromNode = nodes_[node.parent].worldFromNode * node.worldFromNode;
  }
}

}  // namespace mirrorball
