#include "io/gltf/skins.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "io/gltf/accessor.hpp"

namespace mirrorball::gltf {

std::vector<Skin> readSkins(File& file, const NodeTree& tree) {
  std::vector<Skin> skins;
  for (const cgltf_skin& source : all(file->skins, file->skins_count)) {
    Skin& skin = skins.emplace_back();
    for (const cgltf_node* joint : all(source.joints, source.joints_count)) {
      skin.joints.push_back(tree.links[joint - file->nodes].node);
    }
    if (source.inverse_bind_matrices != nullptr) {
      skin.jointFromMesh = Accessor(file, *source.inverse_bind_matrices).read<mat4>();
      if (skin.jointFromMesh.size() < skin.joints.size()) {
        file.fail("a skin has fewer inverse bind matrices than joints");
      }
    }
    skin.jointFromMesh.resize(skin.joints.size(), mat4(1));
  }
  return skins;
}

void checkDeformation(File& file, std::span<const Skin> skins, ModelPart& part) {
  const Mesh& mesh = *part.mesh;
  std::size_t lastJoint = 0;
  for (const std::vector<JointWeights>& four : mesh.jointWeights) {
    for (const JointWeights& vertex : four) {
      lastJoint = std::max<std::size_t>(lastJoint, std::ranges::max(vertex.joints));
    }
  }
  for (Placement& placement : part.placements) {
    if (mesh.jointWeights.empty()) placement.skin = -1;
    // A byte for each step of morphing is no real memory, but it bounds the work in a frame.
    file.allowMemory(std::uint64_t{mesh.positions.size()} * mesh.morphTargets.size());
    if (placement.skin < 0) continue;
    const std::size_t joints = skins[placement.skin].joints.size();
    if (lastJoint >= joints) {
      return file.fail("the joint index " + std::to_string(lastJoint) +
                       " is out of range: its skin has " + std::to_string(joints) + " joints");
    }
    file.allowMemory(joints * sizeof(mat4));
  }
}

}  // namespace mirrorball::gltf
