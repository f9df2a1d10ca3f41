#include "io/gltf/clips.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "io/gltf/accessor.hpp"
#include "io/gltf/names.hpp"
#include "scene/graph/pose.hpp"

namespace mirrorball::gltf {
namespace {

using enum Channel::Property;
using enum Channel::Interpolation;

Channel::Property propertyOf(cgltf_animation_path_type path) {
  switch (path) {
    case cgltf_animation_path_type_translation: return Translation;
    case cgltf_animation_path_type_rotation: return Rotation;
    case cgltf_animation_path_type_scale: return Scale;
    default: return Weights;
  }
}

Channel::Interpolation interpolationOf(cgltf_interpolation_type type) {
  if (type == cgltf_interpolation_type_step) return Step;
  return type == cgltf_interpolation_type_cubic_spline ? CubicSpline : Linear;
}

/// `width` is the count of numbers in one key.
void readKeys(File& file, const cgltf_animation_sampler& sampler, std::size_t width,
              const std::string& clip, Channel& channel) {
  channel.interpolation = interpolationOf(sampler.interpolation);
  channel.times = Accessor(file, *sampler.input).read<float>();
  channel.values =
      Accessor(file, *sampler.output).readFlat(channel.property == Weights ? 1 : width);
  if (!std::ranges::is_sorted(channel.times)) {
    file.fail("the times of the clip \"" + clip + "\" run backward");
  }
  const std::uint64_t keysPerTime = channel.interpolation == CubicSpline ? 3 : 1;
  if (channel.values.size() != keysPerTime * channel.times.size() * width) {
    file.fail("the clip \"" + clip + "\" has a channel whose values do not match its times");
  }
}

void addChannel(File& file, const cgltf_animation_channel& source, const NodeLink& link,
                std::span<const ModelNode> nodes, Clip& clip) {
  Channel channel{.node = link.node, .property = propertyOf(source.target_path)};
  std::size_t width = channel.property == Rotation ? 4 : 3;
  int copies = 1;
  if (channel.property == Weights) {
    // Weights are not inherited, so each of a node's instances needs the channel.
    channel.node = link.firstPlaced;
    copies = link.placedCount;
    width = copies > 0 ? nodes[channel.node].weights.size() : 0;
    if (width == 0) return;
  }
  readKeys(file, *source.sampler, width, clip.name, channel);
  const std::uint64_t bytes =
      sizeof channel + (channel.times.size() + channel.values.size()) * sizeof(float);
  if (!file.allowMemory(bytes * (copies - 1))) return;
  clip.duration = std::max(clip.duration, channel.times.back());
  for (; copies > 0; --copies, ++channel.node) clip.channels.push_back(channel);
}

}  // namespace

std::vector<Clip> readClips(File& file, const NodeTree& tree, std::span<const ModelNode> nodes) {
  std::vector<Clip> clips;
  UniqueNames names("clip");
  names.forbid(kNoClip);
  for (const cgltf_animation& animation : all(file->animations, file->animations_count)) {
    Clip clip{names.next(animation.name)};
    for (const auto& channel : all(animation.channels, animation.channels_count)) {
      // Extensions animate other things than nodes.
      if (channel.target_node == nullptr) continue;
      if (channel.target_path == cgltf_animation_path_type_invalid) continue;
      addChannel(file, channel, tree.links[channel.target_node - file->nodes], nodes, clip);
    }
    if (!clip.channels.empty()) clips.push_back(std::move(clip));
  }
  return clips;
}

}  // namespace mirrorball::gltf
