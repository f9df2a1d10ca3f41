// The drawings that lessons lay over the picture. The `diagram` setting chooses one, and an
// explained pixel brings its own. All their state is in the settings, so links reach it.
#pragma once

#include <optional>

#include "app/view.hpp"
#include "frame/renderer.hpp"

namespace mirrorball::ui {

struct DiagramFrame {
  const Scene& scene;
  Settings& settings;  ///< Dragging a diagram's handle changes them.
  View view;
  double time = 0;
  Renderer& renderer;
  const std::optional<Explanation>& explanation;
  const gl::FrameLog& timed;  ///< The last frame whose passes were timed.
};

/// Call within a Dear ImGui frame, after Renderer::render. It changes the bound framebuffer.
void drawDiagrams(const DiagramFrame& frame);

}  // namespace mirrorball::ui
