#include "scene/graph/pose.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "scene/graph/deformation.hpp"

namespace mirrorball {
namespace {

/// The two keys around a moment, and how far it has come from one to the other.
struct Between {
  std::size_t before = 0;
  std::size_t after = 0;
  float share = 0;
  float seconds = 0;
};

Between keysAround(const Channel& channel, float time) {
  const std::size_t next = std::ranges::upper_bound(channel.times, time) - channel.times.begin();
  if (next == 0) return {};
  if (next == channel.times.size() || channel.interpolation == Channel::Interpolation::Step) {
    return {next - 1, next - 1};
  }
  const float seconds = channel.times[next] - channel.times[next - 1];
  return {next - 1, next, (time - channel.times[next - 1]) / seconds, seconds};
}

/// One of the `width` numbers of the channel's value. The glTF 2.0 specification, appendix C.
float valueAt(const Channel& channel, Between at, std::size_t width, std::size_t component) {
  const auto key = [&](std::size_t index) { return channel.values[index * width + component]; };
  const float t = at.share;
  if (channel.interpolation != Channel::Interpolation::CubicSpline) {
    return glm::mix(key(at.before), key(at.after), t);
  }
  const float tangents = (1 - t) * key(3 * at.before + 2) - t * key(3 * at.after);
  return glm::mix(key(3 * at.before + 1), key(3 * at.after + 1), t * t * (3 - 2 * t)) +
         at.seconds * t * (1 - t) * tangents;
}

glm::dquat rotationAt(const Channel& channel, Between at) {
  const auto read = [&](Between where) {
    const auto part = [&](std::size_t i) { return valueAt(channel, where, 4, i); };
    return glm::normalize(glm::dquat(part(3), part(0), part(1), part(2)));
  };
  if (channel.interpolation != Channel::Interpolation::Linear) return read(at);
  return glm::slerp(read({at.before, at.before}), read({at.after, at.after}), double{at.share});
}

void apply(const Channel& channel, float time, ModelNode& node) {
  const Between at = keysAround(channel, time);
  const auto vector = [&] {
    return glm::dvec3(valueAt(channel, at, 3, 0), valueAt(channel, at, 3, 1),
                      valueAt(channel, at, 3, 2));
  };
  switch (channel.property) {
    case Channel::Property::Translation: node.transform.translation = vector(); break;
    case Channel::Property::Rotation: node.transform.rotation = rotationAt(channel, at); break;
    case Channel::Property::Scale: node.transform.scale = vector(); break;
    case Channel::Property::Weights:
      for (std::size_t i = 0; i < node.weights.size(); ++i) {
        node.weights[i] = valueAt(channel, at, node.weights.size(), i);
      }
  }
}

}  // namespace

std::vector<const Clip*> clipsNamed(const Model& model, std::string_view name) {
  std::vector<const Clip*> clips;
  std::set<int> taken;
  for (const Clip& clip : model.clips) {
    const auto isTaken = [&](const Channel& channel) { return taken.contains(channel.node); };
    if (name.empty() ? std::ranges::any_of(clip.channels, isTaken) : clip.name != name) continue;
    clips.push_back(&clip);
    for (const Channel& channel : clip.channels) taken.insert(channel.node);
  }
  return clips;
}

Pose::Pose(const Model& model, std::vector<const Clip*> clips)
    : model_(&model),
      clips_(std::move(clips)),
      nodes_(model.nodes),
      modelFromNode_(nodes_.size() + 1, glm::dmat4(1)),
      isMoved_(nodes_.size()),
      isMorphed_(nodes_.size()) {
  for (const Clip* clip : clips_) {
    for (const Channel& channel : clip->channels) {
      (channel.property == Channel::Property::Weights ? isMorphed_ : isMoved_)[channel.node] = true;
    }
  }
  for (std::size_t node = 0; node < nodes_.size(); ++node) {
    if (moves(nodes_[node].parent)) isMoved_[node] = true;
  }
  placeNodes();
}

void Pose::animate(double seconds) {
  if (clips_.empty()) return;
  for (const Clip* clip : clips_) {
    const double time = clip->duration > 0 ? glm::mod<double>(seconds, clip->duration) : 0;
    for (const Channel& channel : clip->channels) {
      apply(channel, static_cast<float>(time), nodes_[channel.node]);
    }
  }
  placeNodes();
}

void Pose::placeNodes() {
  for (std::size_t node = 0; node < nodes_.size(); ++node) {
    modelFromNode_[node + 1] =
        modelFromNode(nodes_[node].parent) * nodes_[node].transform.parentFromNode();
  }
}

bool Pose::deforms(const Mesh& mesh, Placement placement) const {
  if (placement.skin >= 0) return true;
  if (placement.node < 0 || mesh.morphTargets.empty()) return false;
  const auto isUsed = [](float weight) { return weight != 0; };
  return isMorphed_[placement.node] || std::ranges::any_of(nodes_[placement.node].weights, isUsed);
}

bool Pose::reshapes(Placement placement) const {
  if (placement.node >= 0 && isMorphed_[placement.node]) return true;
  return placement.skin >= 0 && std::ranges::any_of(model_->skins[placement.skin].joints,
                                                    [&](int joint) { return moves(joint); });
}

void Pose::deform(const Mesh& mesh, Placement placement, Mesh& shaped) const {
  shaped.positions = mesh.positions;
  shaped.normals = mesh.normals;
  shaped.tangents = mesh.tangents;
  if (placement.node >= 0) morph(mesh.morphTargets, nodes_[placement.node].weights, shaped);
  if (placement.skin >= 0) {
    const Skin& bones = model_->skins[placement.skin];
    std::vector<mat4> joints(bones.joints.size());
    for (std::size_t i = 0; i < joints.size(); ++i) {
      joints[i] = modelFromNode(bones.joints[i]) * glm::dmat4(bones.jointFromMesh[i]);
    }
    skin(mesh.jointWeights, joints, shaped);
  }
  shaped.bounds = {};
  for (const vec3 position : shaped.positions) shaped.bounds.add(position);
}

}  // namespace mirrorball
