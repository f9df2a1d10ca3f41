// The drawings that lessons lay over the picture. The `diagram` setting chooses one, and an
// explained pixel brings its own. All their state is in the settings, so links reach it.
#pragma once

#include "app/app.hpp"

namespace mirrorball::ui {

bool diagramsVisible(const App& app);

/// Call within a Dear ImGui window that covers the picture, after that has been rendered. It
/// changes the bound framebuffer.
void drawDiagrams(App& app);

}  // namespace mirrorball::ui
