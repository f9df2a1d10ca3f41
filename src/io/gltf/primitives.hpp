// A glTF primitive, which is vertices that share one material, as a Mesh.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "io/gltf/file.hpp"
#include "scene/graph/mesh.hpp"

namespace mirrorball::gltf {

inline constexpr std::string_view kTooManyTriangles =
    "it has more than the limit of 10 million triangles, counting each instance";

/// By its accessors' counts, which are not read. Points and lines give 0 and a warning.
std::uint64_t statedTriangles(File& file, const cgltf_primitive& primitive);

/// `uvSets` are the numbers n of the TEXCOORD_n that become `uvs` and `secondUvs`.
Mesh readPrimitive(File& file, const cgltf_primitive& primitive, std::span<const int> uvSets);

}  // namespace mirrorball::gltf
