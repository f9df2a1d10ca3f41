// A loaded model: meshes with their materials, and the tree of nodes that places them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "scene/graph/clip.hpp"
#include "scene/graph/light.hpp"
#include "scene/graph/mesh.hpp"
#include "scene/graph/transform.hpp"
#include "scene/material/material.hpp"

namespace mirrorball {

struct ModelNode {
  int parent = -1;  ///< -1 for the model itself. A parent comes before its children.
  Transform transform;
  std::vector<float> weights;  ///< One for each morph target of the meshes that it places.
};

struct Skin {
  std::vector<int> joints;  ///< Nodes.
  std::vector<mat4> jointFromMesh;
};

/// One appearance of a mesh in a model.
struct Placement {
  int node = -1;
  /// With a skin, its joints alone place the mesh, and the node gives only the morph weights.
  int skin = -1;
};

struct ModelPart {
  std::string materialName;
  Material material;
  std::shared_ptr<const Mesh> mesh;
  std::vector<Placement> placements{1};
};

/// Its position and direction are in its node's space.
struct ModelLight {
  int node = 0;
  Light light;
};

/// It looks along its node's -Z.
struct ModelCamera {
  std::string name;
  int node = 0;
  float fov = 45;  ///< Vertical, in degrees.
};

/// One of the files that a model was read from.
struct ModelFile {
  std::string path;  ///< Within a folder that holds them all.
  std::shared_ptr<const std::string> bytes;
};

struct Model {
  std::vector<ModelPart> parts;
  Bounds bounds;  ///< At rest.
  /// Files that it names and that were not found.
  std::vector<std::string> missing;

  std::vector<ModelNode> nodes;
  std::vector<Skin> skins;
  std::vector<Clip> clips;
  std::vector<ModelLight> lights;
  std::vector<ModelCamera> cameras;
  /// If it came from glTF: that file, and then those that it names. A saved zip holds these.
  std::vector<ModelFile> files;
};

}  // namespace mirrorball
