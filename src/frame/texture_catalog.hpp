// The textures behind a frame, under the names that the inspector and the lessons show.
#pragma once

#include <string_view>
#include <vector>

#include "frame/frame.hpp"
#include "render/texture_viewer.hpp"

namespace mirrorball {

class TextureCatalog {
 public:
  void list(const Frame& frame);
  const std::vector<TextureInfo>& infos();
  Result<ViewedTexture> find(const TextureSlice& slice) const;

 private:
  struct Entry {
    /// With `number` in place of a '#'.
    std::string_view pattern;
    int number = 0;
    ViewedTexture viewed;
    vec3 light{0};

    bool isNamed(std::string_view label) const;
    int faces() const {
      return viewed.atlas != nullptr || viewed.texture->isCube() ? kCubeFaces : 1;
    }
  };

  void listReflections(const Reflections& reflections);
  void add(std::string_view pattern, int number, const ViewedTexture& viewed);

  std::vector<Entry> entries_;
  std::vector<TextureInfo> infos_;  ///< Kept, so that listing again allocates nothing.
};

}  // namespace mirrorball
