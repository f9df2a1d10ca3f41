// Choosing a scene and a sky, and changing the objects and lights.
#pragma once

#include <optional>

#include "app/app.hpp"

namespace mirrorball::ui {

class ScenePanel {
 public:
  void draw(App& app);

 private:
  void drawObjects(App& app);

  std::optional<Object> removed_;  ///< So that it can be put back.
  std::optional<int> shown_;       ///< The selection that the list last scrolled to.
  int light_ = 0;
};

}  // namespace mirrorball::ui
