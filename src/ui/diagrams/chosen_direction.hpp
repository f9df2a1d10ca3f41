// The direction that the student drags, and the arithmetic that finds its texel.
#pragma once

#include "ui/diagrams/board.hpp"

namespace mirrorball::ui {

vec3 chosenDirection(const Settings& settings);
/// To the nearest hundredth or degree, so that links stay short.
void chooseDirection(Settings& settings, vec3 direction);

/// A card with the major axis, the face and uv worked out.
void drawWorking(Board& board, vec3 direction);

}  // namespace mirrorball::ui
