#include "support/model_promises.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>

#include "scene/graph/pose.hpp"

namespace mirrorball::test {
namespace {

bool isIndex(int index, std::size_t count) {
  return index >= 0 && static_cast<std::size_t>(index) < count;
}

std::string brokenByMesh(const Mesh& mesh) {
  const std::size_t count = mesh.positions.size();
  const auto fit = [&](const auto&... lists) {
    return ((lists.empty() || lists.size() == count) && ...);
  };
  if (mesh.normals.size() != count) return "a normal for each vertex";
  if (!fit(mesh.uvs, mesh.secondUvs, mesh.colors, mesh.opacities, mesh.tangents)) return "sizes";
  if (mesh.uvs.size() < mesh.secondUvs.size()) return "first uvs before second ones";
  for (const MorphTarget& target : mesh.morphTargets) {
    if (!fit(target.positions, target.normals, target.tangents)) return "sizes of morph targets";
  }
  if (mesh.indices.empty() || mesh.indices.size() % 3 != 0) return "whole triangles";
  if (std::ranges::max(mesh.indices) >= count) return "indices in range";
  const auto isUnit = [](vec3 normal) { return std::abs(glm::length(normal) - 1) < 1e-3F; };
  if (!std::ranges::all_of(mesh.normals, isUnit)) return "unit normals";
  return std::isfinite(mesh.bounds.radius()) ? "" : "finite positions";
}

std::string brokenByPlacement(const Model& model, const Mesh& mesh, Placement placement) {
  if (placement.node != -1 && !isIndex(placement.node, model.nodes.size())) return "a placed node";
  if (placement.skin == -1) return "";
  if (!isIndex(placement.skin, model.skins.size()) || mesh.jointWeights.empty()) return "a skin";
  const Skin& skin = model.skins[placement.skin];
  if (skin.joints.size() != skin.jointFromMesh.size()) return "a matrix for each joint";
  for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
    float sum = 0;
    for (const auto& four : mesh.jointWeights) {
      if (std::ranges::max(four.at(vertex).joints) >= skin.joints.size()) return "joints in range";
      sum += glm::dot(four[vertex].weights, vec4(1));
    }
    if (!(std::abs(sum - 1) < 1e-3F)) return "weights that add up to 1";
  }
  return "";
}

bool isPlayable(const Model& model, const Channel& channel) {
  if (!isIndex(channel.node, model.nodes.size()) || channel.times.empty()) return false;
  std::size_t width = channel.property == Channel::Property::Rotation ? 4 : 3;
  if (channel.property == Channel::Property::Weights)
    width = model.nodes[channel.node].weights.size();
  if (channel.interpolation == Channel::Interpolation::CubicSpline) width *= 3;
  return std::ranges::is_sorted(channel.times) &&
         channel.values.size() == width * channel.times.size();
}

}  // namespace

std::string brokenPromise(const Model& model) {
  if (model.parts.empty() || !std::isfinite(model.bounds.radius())) return "something to draw";
  for (std::size_t node = 0; node < model.nodes.size(); ++node) {
    if (!isIndex(model.nodes[node].parent + 1, node + 1)) return "parents before children";
  }
  for (const ModelPart& part : model.parts) {
    if (std::string broken = brokenByMesh(*part.mesh); !broken.empty()) return broken;
    for (const Placement placement : part.placements) {
      if (auto broken = brokenByPlacement(model, *part.mesh, placement); !broken.empty())
        return broken;
    }
    for (const auto& [use, map] : part.material.maps) {
      const auto& uvs = map.sampling.uvSet == 0 ? part.mesh->uvs : part.mesh->secondUvs;
      if (!map.image || uvs.empty()) return "a picture and uvs for each map";
    }
  }
  for (const Clip& clip : model.clips) {
    if (clip.name.empty() || clip.name == kNoClip) return "a name for each clip";
    for (const Channel& channel : clip.channels) {
      if (!isPlayable(model, channel)) return "channels that can be played";
    }
    Pose pose(model, {&clip});
    pose.animate(0.7);
    Mesh shaped;
    for (const ModelPart& part : model.parts) pose.deform(*part.mesh, part.placements[0], shaped);
  }
  return "";
}

}  // namespace mirrorball::test
