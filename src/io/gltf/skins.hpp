// A glTF file's skins.
#pragma once

#include <span>
#include <vector>

#include "io/gltf/nodes.hpp"

namespace mirrorball::gltf {

std::vector<Skin> readSkins(File& file, const NodeTree& tree);

/// Checks that each of the part's skins has all the joints that its mesh names, and that there is
/// memory for each shape that it takes. A mesh without joints loses its skins.
void checkDeformation(File& file, std::span<const Skin> skins, ModelPart& part);

}  // namespace mirrorball::gltf
