// Where a model's nodes are at one moment, and the shapes that its meshes then have.
#pragma once

#include <string_view>
#include <vector>

#include "scene/graph/model.hpp"

namespace mirrorball {

/// As an object's `clip`, this leaves its model at rest.
inline constexpr std::string_view kNoClip = "none";

/// The clips that play under a name. With no name, those are the first and each later one that
/// moves other nodes, since exporters write one clip for each thing that moves.
std::vector<const Clip*> clipsNamed(const Model& model, std::string_view name);

class Pose {
 public:
  /// At rest. The model and the clips must outlive it.
  explicit Pose(const Model& model, std::vector<const Clip*> clips = {});

  /// Each clip starts again when it ends.
  void animate(double seconds);

  /// Of a node, or of the model itself for -1.
  const glm::dmat4& modelFromNode(int node) const { return modelFromNode_[node + 1]; }
  /// Places what `deform` gives.
  const glm::dmat4& modelFromMesh(Placement placement) const {
    return modelFromNode(placement.skin >= 0 ? -1 : placement.node);
  }

  /// Whether the clips move it, or one of its ancestors.
  bool moves(int node) const { return node >= 0 && isMoved_[node]; }
  /// Whether a skin or morph weights shape this mesh, so that it has to go through `deform`.
  bool deforms(const Mesh& mesh, Placement placement) const;
  /// Whether the clips change that shape.
  bool reshapes(Placement placement) const;
  /// Writes the positions, normals, tangents and bounds of `shaped`.
  void deform(const Mesh& mesh, Placement placement, Mesh& shaped) const;

 private:
  void placeNodes();

  const Model* model_;
  std::vector<const Clip*> clips_;
  std::vector<ModelNode> nodes_;
  std::vector<glm::dmat4> modelFromNode_;
  std::vector<bool> isMoved_;
  std::vector<bool> isMorphed_;
};

}  // namespace mirrorball
