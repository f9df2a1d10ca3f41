// The frame taken apart: its passes in order, and the textures behind it.
#pragma once

#include <utility>
#include <vector>

#include "ui/panels/shader_interface.hpp"
#include "ui/panels/texture_viewer.hpp"

namespace mirrorball::ui {

class Inspector {
 public:
  void draw(App& app);
  bool showsPasses() const { return !showsTextures_; }

 private:
  void drawPasses(const App& app);
  void drawShaders(const App& app, const gl::Variant& shader);

  /// Those that have been looked at, for these edits.
  std::vector<std::pair<gl::Variant, ShaderInterface>> interfaces_;
  gl::ShaderSources sources_;
  bool showsTextures_ = false;
  TextureViewer textures_;
};

}  // namespace mirrorball::ui
