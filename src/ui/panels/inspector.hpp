// The frame taken apart: its passes in order, and the textures behind it.
#pragma once

#include "ui/panels/texture_viewer.hpp"

namespace mirrorball::ui {

class Inspector {
 public:
  void draw(App& app);
  bool showsPasses() const { return !showsTextures_; }

 private:
  bool showsTextures_ = false;
  TextureViewer textures_;
};

}  // namespace mirrorball::ui
