// A lesson in the native window. The page shows the same tree as HTML instead.
#pragma once

#include "app/app.hpp"

namespace mirrorball::ui {

/// Fills the current Dear ImGui window with the open lesson: its text, links and controls.
void drawLessonPanel(App& app);

}  // namespace mirrorball::ui
