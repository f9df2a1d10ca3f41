// The selected object in the picture: its outline, and a handle to move it along each world axis.
#pragma once

#include "app/app.hpp"

namespace mirrorball::ui {

void drawMoveHandles(App& app, int index);

}  // namespace mirrorball::ui
