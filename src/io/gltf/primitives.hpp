// A glTF primitive, which is vertices that share one material, as a Mesh.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "io/gltf/file.hpp"
#include "scene/graph/mesh.hpp"

namespace mirrorball::gltf {

inline constexpr std::string_view kTooManyTriangles =
    "it has more than the limit of 10 million triangles, counting each instance";

/// By its accessors' counts, which are not read. Points and lines give 0 and a warning.
std::uint64_t statedTriangles(File& file, const cgltf_primitive& primitive);

/// A file gives one shape many materials by primitives that name the same accessors. Those share
/// their mesh.
class Meshes {
 public:
  explicit Meshes(File& file) : file_(file) {}

  /// `uvSets` are the numbers n of the TEXCOORD_n that become `uvs` and `secondUvs`.
  std::shared_ptr<const Mesh> read(const cgltf_primitive& primitive, std::span<const int> uvSets);

 private:
  File& file_;
  std::map<std::vector<std::uintptr_t>, std::shared_ptr<const Mesh>> known_;
};

}  // namespace mirrorball::gltf
