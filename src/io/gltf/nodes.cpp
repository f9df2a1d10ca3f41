#include "io/gltf/nodes.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/gltf/accessor.hpp"
#include "io/gltf/decomposition.hpp"
#include "io/gltf/names.hpp"

namespace mirrorball::gltf {
namespace {

/// glTF writes w last.
glm::dquat rotationOf(vec4 xyzw) {
  return glm::normalize(glm::dquat(xyzw.w, xyzw.x, xyzw.y, xyzw.z));
}

class NodeReader {
 public:
  NodeReader(File& file, Model& model) : file_(file), model_(model) {
    tree_.links.resize(file->nodes_count);
    tree_.placementsOfMesh.resize(file->meshes_count);
  }

  NodeTree read() && {
    // A file without nodes is a library of meshes, and those are all that there is to show.
    if (file_->nodes_count == 0) tree_.placementsOfMesh.assign(file_->meshes_count, {Placement{}});

    // Nodes outside the scene stay in the tree, since they may be joints.
    std::vector<bool> isShown = rootsOfScene();
    for (const cgltf_node* node : parentsFirst()) {
      if (file_.failed()) break;
      const int parent = node->parent != nullptr ? linkOf(*node->parent).node : -1;
      linkOf(*node).node = addTransformed(*node, parent);
      if (parent >= 0 && isShown[indexOf(*node->parent)]) isShown[indexOf(*node)] = true;
      if (!isShown[indexOf(*node)]) continue;
      if (node->mesh != nullptr) placeMesh(*node);
      if (node->light != nullptr) addLight(*node->light, linkOf(*node).node);
      if (node->camera != nullptr) addCamera(*node);
    }
    return std::move(tree_);
  }

 private:
  std::size_t indexOf(const cgltf_node& node) const { return &node - file_->nodes; }
  NodeLink& linkOf(const cgltf_node& node) { return tree_.links[indexOf(node)]; }

  std::vector<bool> rootsOfScene() const {
    std::vector<bool> isRoot(file_->nodes_count, file_->scenes_count == 0);
    if (file_->scenes_count == 0) return isRoot;
    const cgltf_scene& scene = file_->scene != nullptr ? *file_->scene : file_->scenes[0];
    for (const cgltf_node* node : all(scene.nodes, scene.nodes_count))
      isRoot[indexOf(*node)] = true;
    return isRoot;
  }

  /// cgltf has seen that no node has two parents. So those that no root leads to are in a cycle.
  std::vector<const cgltf_node*> parentsFirst() {
    std::vector<const cgltf_node*> order;
    for (const cgltf_node& node : all(file_->nodes, file_->nodes_count)) {
      if (node.parent == nullptr) order.push_back(&node);
    }
    for (std::size_t next = 0; next < order.size(); ++next) {
      order.append_range(all(order[next]->children, order[next]->children_count));
    }
    if (order.size() < file_->nodes_count) file_.fail("its nodes form a cycle");
    return order;
  }

  int add(int parent, const Transform& transform) {
    model_.nodes.push_back({parent, transform});
    return static_cast<int>(model_.nodes.size()) - 1;
  }

  int addTransformed(const cgltf_node& node, int parent) {
    if (node.has_matrix == 0) {
      const vec4 rotation(file_.vector(node.rotation), file_.number(node.rotation[3]));
      return add(parent,
                 {file_.vector(node.translation), rotationOf(rotation), file_.vector(node.scale)});
    }
    const auto column = [&](std::size_t i) {
      return glm::dvec3(file_.vector(std::span(node.matrix).subspan(4 * i)));
    };
    const auto [outer, inner] = decompose({column(0), column(1), column(2)}, column(3));
    const int first = add(parent, outer);
    return inner == Transform() ? first : add(first, inner);
  }

  void placeMesh(const cgltf_node& node) {
    NodeLink& link = linkOf(node);
    link.firstPlaced = link.node;
    link.placedCount = 1;
    if (const std::vector<Transform> instances = readInstances(node); !instances.empty()) {
      link.firstPlaced = static_cast<int>(model_.nodes.size());
      link.placedCount = static_cast<int>(instances.size());
      for (const Transform& instance : instances) add(link.node, instance);
    }
    const std::vector<float> weights = readWeights(node);
    if (!file_.allowMemory(std::uint64_t{weights.size()} * sizeof(float) * link.placedCount))
      return;
    const int skin = node.skin != nullptr ? static_cast<int>(node.skin - file_->skins) : -1;
    for (int placed = link.firstPlaced; placed < link.firstPlaced + link.placedCount; ++placed) {
      model_.nodes[placed].weights = weights;
      tree_.placementsOfMesh[node.mesh - file_->meshes].push_back({placed, skin});
    }
    placed_ += link.placedCount;
    if (placed_ > kMaxPlacements) file_.fail(tooManyPlacements());
  }

  /// EXT_mesh_gpu_instancing.
  std::vector<Transform> readInstances(const cgltf_node& node) {
    const auto attributes =
        all(node.mesh_gpu_instancing.attributes, node.mesh_gpu_instancing.attributes_count);
    const std::size_t count = attributes.empty() ? 0 : attributes[0].data->count;
    if (count > kMaxPlacements) file_.fail(tooManyPlacements());
    if (file_.failed()) return {};
    std::vector<Transform> instances(count);
    for (const cgltf_attribute& attribute : attributes) {
      if (attribute.data->count != count) file_.fail("its instances' attributes differ in count");
      const std::string_view name = attribute.name;
      const Accessor accessor(file_, *attribute.data);
      if (name == "ROTATION") {
        const std::vector<vec4> values = accessor.read<vec4>();
        for (std::size_t i = 0; i < values.size(); ++i)
          instances[i].rotation = rotationOf(values[i]);
      } else if (name == "TRANSLATION" || name == "SCALE") {
        const auto member = name == "SCALE" ? &Transform::scale : &Transform::translation;
        const std::vector<vec3> values = accessor.read<vec3>();
        for (std::size_t i = 0; i < values.size(); ++i) instances[i].*member = values[i];
      }
    }
    return instances;
  }

  std::vector<float> readWeights(const cgltf_node& node) {
    const cgltf_mesh& mesh = *node.mesh;
    std::vector<float> weights;
    for (const float weight : node.weights_count > 0 ? all(node.weights, node.weights_count)
                                                     : all(mesh.weights, mesh.weights_count)) {
      weights.push_back(file_.number(weight));
    }
    // All of a mesh's primitives have the same number of targets.
    weights.resize(mesh.primitives_count > 0 ? mesh.primitives[0].targets_count : 0);
    return weights;
  }

  /// KHR_lights_punctual.
  void addLight(const cgltf_light& source, int node) {
    if (source.type == cgltf_light_type_invalid) {
      return file_.warn("a light of an unknown type is left out");
    }
    if (model_.lights.size() == kMaxLights) {
      return file_.warn("only its first " + std::to_string(kMaxLights) + " lights are used");
    }
    Light light{.color = file_.vector(source.color, 0),
                .intensity = file_.number(source.intensity, 0),
                .direction = {0, 0, -1},
                .range = file_.number(source.range, 0)};
    if (source.type == cgltf_light_type_directional) light.type = LightType::Directional;
    if (source.type == cgltf_light_type_spot) {
      light.type = LightType::Spot;
      light.outerAngle = file_.number(glm::degrees(source.spot_outer_cone_angle), 0.01F, 90);
      light.innerAngle =
          file_.number(glm::degrees(source.spot_inner_cone_angle), 0, light.outerAngle);
    }
    model_.lights.push_back({node, light});
  }

  void addCamera(const cgltf_node& node) {
    const cgltf_camera& camera = *node.camera;
    if (camera.type != cgltf_camera_type_perspective) {
      return file_.warn("an orthographic camera is left out");
    }
    // The node's name is the one that a modelling program shows.
    const bool isNamed = node.name != nullptr && *node.name != '\0';
    model_.cameras.push_back({cameraNames_.next(isNamed ? node.name : camera.name),
                              linkOf(node).node,
                              file_.number(glm::degrees(camera.data.perspective.yfov), 1, 179)});
  }

  File& file_;
  Model& model_;
  NodeTree tree_;
  UniqueNames cameraNames_{"camera"};
  std::size_t placed_ = 0;
};

}  // namespace

NodeTree readNodes(File& file, Model& model) { return NodeReader(file, model).read(); }

}  // namespace mirrorball::gltf
