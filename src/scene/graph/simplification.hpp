// A coarse stand-in for a heavy mesh: all the vertices in each cell of a grid move to one point.
// Reference: Rossignac and Borrel, "Multi-resolution 3D Approximations for Rendering Complex
// Scenes", 1993.
#pragma once

#include <cstdint>

#include "scene/graph/mesh.hpp"

namespace mirrorball {

/// Where a surface ends. If that moves, a crack opens between it and the next part of its model.
enum class Rims : std::uint8_t { Move, Stay };

/// `cells` is how many lie along its longest side, up to 1024. It keeps creases and the seams of
/// maps, but not joints or morph targets.
Mesh simplified(const Mesh& mesh, int cells, Rims rims = Rims::Move);

}  // namespace mirrorball
