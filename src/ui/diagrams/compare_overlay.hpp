// What compare.view adds to the picture: the split's line, handle and labels, or the heat map's
// share of wrong pixels.
#pragma once

#include "app/app.hpp"

namespace mirrorball::ui {

void drawCompareOverlay(App& app, bool hasToolbar);

/// How far the path tracer has come, while it is at work.
void drawPathProgress(const App& app);

}  // namespace mirrorball::ui
