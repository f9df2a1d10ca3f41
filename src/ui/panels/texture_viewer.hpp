// Any of the renderer's textures, live, by face, mip and channel, with the value under the pointer.
#pragma once

#include <optional>
#include <string>

#include "app/app.hpp"
#include "io/image/image_encoding.hpp"
#include "ui/widgets/slow_reading.hpp"

namespace mirrorball::ui {

class TextureViewer {
 public:
  void draw(App& app);

 private:
  TextureSlice slice() const { return {label_, face_, level_}; }
  void drawChoices(const TextureInfo& texture);
  void drawFaces(App& app);
  void drawPicture(App& app, ivec2 texels, vec2 size);
  void drawTexelTooltip(App& app, ivec2 texel);
  void drawFullSize(App& app, ivec2 texels);
  Result<std::string> encode(Renderer& renderer, ImageFileType type) const;
  void save(App& app, const TextureInfo& texture, ImageFileType type);

  std::string label_ = "probe 0";
  int face_ = 0;
  int level_ = 0;
  PreviewStyle style_;
  std::optional<ImageFileType> saving_;
  bool fullSize_ = false;

  ivec4 read_{-1};  ///< The texel, face and level that value_ is of.
  SlowReading reading_;
  vec4 value_{0};
};

}  // namespace mirrorball::ui
