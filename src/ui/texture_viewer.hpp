// Any of the renderer's textures, live, by face, mip and channel, with the value under the pointer.
#pragma once

#include "app/app.hpp"

namespace mirrorball::ui {

class TextureViewer {
 public:
  void draw(App& app);

 private:
  void drawChoices(const TextureInfo& texture);
  void drawFaces(App& app);
  /// As large as fits in `room`, at the cursor.
  void drawPicture(App& app, ivec2 texels, vec2 room);
  void drawFullSize(App& app, ivec2 texels);
  void save(App& app, bool asHdr) const;

  std::vector<TextureInfo> textures_;
  std::uint64_t listedAt_ = 0;  ///< App::pictureCount, as is readAt_.
  double listedTime_ = -1;
  TextureSlice slice_{"probe 0"};
  PreviewStyle style_;
  bool fullSize_ = false;

  ivec4 read_{-1};  ///< The texel, face and level that value_ is of.
  std::uint64_t readAt_ = 0;
  vec4 value_{0};
};

}  // namespace mirrorball::ui
