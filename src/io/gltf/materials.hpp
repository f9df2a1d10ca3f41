// A glTF file's materials, with their extensions and pictures. Null is glTF's default material.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "io/gltf/file.hpp"
#include "io/gltf/textures.hpp"
#include "scene/material/material.hpp"

namespace mirrorball::gltf {

class Materials {
 public:
  explicit Materials(File& file) : file_(file), textures_(file) {}

  /// Empty only for the default material.
  std::string name(const cgltf_material* source) const;
  /// The numbers n of the TEXCOORD_n that its maps read as a mesh's first and second uvs.
  static std::vector<int> uvSets(const cgltf_material* source);
  const Material& read(const cgltf_material* source);

 private:
  void addMaps(const cgltf_material& source, Material& material);

  File& file_;
  Textures textures_;
  std::map<const cgltf_material*, Material> known_;
};

}  // namespace mirrorball::gltf
