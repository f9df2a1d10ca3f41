// A coarse stand-in for a heavy mesh: all the vertices in each cell of a grid become one.
// Reference: Rossignac and Borrel, "Multi-resolution 3D Approximations for Rendering Complex
// Scenes", 1993.
#pragma once

#include "scene/graph/mesh.hpp"

namespace mirrorball {

/// `cells` is how many lie along its longest side. It keeps normals, colours and the first uvs.
Mesh simplified(const Mesh& mesh, int cells);

}  // namespace mirrorball
