// Choosing a scene and a sky, and changing the objects and lights.
#pragma once

#include <optional>

#include "app/app.hpp"

namespace mirrorball::ui {

class ScenePanel {
 public:
  void draw(App& app);

 private:
  void drawObjectList(App& app);
  void drawSelected(App& app, int index);

  Object copy_;  ///< For the inputs to work on. It is kept so that a frame allocates nothing.
  std::optional<int> shown_;  ///< The selection that the list last scrolled to.
  int light_ = 0;
};

}  // namespace mirrorball::ui
