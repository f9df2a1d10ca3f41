// Where two still boxes meet face to face, as tiles and bricks do, neither face can ever be seen.
// Leaving them out saves their fragments, and keeps them from sparkling through the joint.
#pragma once

#include <span>
#include <vector>

#include "core/math.hpp"

namespace mirrorball {

/// For each placed unit box, a bit for each hidden face, in the order of a cube map's faces.
std::vector<unsigned> hiddenFaces(std::span<const mat4> boxes);

}  // namespace mirrorball
