// A sky for checking orientation: each face has its own colour, a grid, and the name of the world
// axis that it lies toward, which reads correctly from inside.
#pragma once

#include "scene/graph/sky.hpp"

namespace mirrorball {

SkyImage drawLetterCube();

}  // namespace mirrorball
