// A lesson in the window: the way through the course, the lesson's controls and its text.
#pragma once

#include "app/app.hpp"

namespace mirrorball::ui {

/// Fills the current window.
void drawCourseDock(App& app);

/// Opens the course's next lesson, or with -1 the one before.
void turnLesson(App& app, int step);

}  // namespace mirrorball::ui
