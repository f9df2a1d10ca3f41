// A glTF file's animations, checked so that a Pose can play them without looking.
#pragma once

#include <span>
#include <vector>

#include "io/gltf/nodes.hpp"

namespace mirrorball::gltf {

std::vector<Clip> readClips(File& file, const NodeTree& tree, std::span<const ModelNode> nodes);

}  // namespace mirrorball::gltf
