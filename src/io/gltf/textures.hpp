// A glTF file's textures: a picture, a sampler and a transform. A picture that cannot be had gives
// a warning and an empty texture.
#pragma once

#include <map>

#include "io/gltf/file.hpp"
#include "io/image/texture_cache.hpp"

namespace mirrorball::gltf {

class Textures {
 public:
  explicit Textures(File& file) : file_(file), cache_(file.options()) {}

  Texture read(const cgltf_texture_view& view, Map use);
  /// For KHR_materials_pbrSpecularGlossiness, whose picture has the glossiness in its alpha.
  Texture roughnessFromGlossiness(const cgltf_texture_view& view, float glossiness);

 private:
  FoundFile fetch(const cgltf_image& image);
  Sampling samplingOf(const cgltf_texture_view& view);

  File& file_;
  TextureCache cache_;
  /// Those that could not be had or decoded have no bytes.
  std::map<const cgltf_image*, FoundFile> pictures_;
};

}  // namespace mirrorball::gltf
