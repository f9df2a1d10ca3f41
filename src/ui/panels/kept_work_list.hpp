// "Your work": the changed scenes and replaced shader edits that can be brought back.
#pragma once

#include "app/app.hpp"

namespace mirrorball::ui {

void drawKeptWork(App& app);

}  // namespace mirrorball::ui
