// From an OBJ file's separate indices to meshes with one index for each vertex, as a GPU draws
// them.
#pragma once

#include <vector>

#include "io/obj/obj_geometry.hpp"
#include "scene/graph/mesh.hpp"

namespace mirrorball {

/// One for each of materialNames; those that no face uses are empty. Every corner needs a normal.
std::vector<Mesh> buildMeshes(const ObjGeometry& geometry);

/// True if the triangles enclose a volume and all face out of it, so that no back is ever seen.
bool isSolid(const ObjGeometry& geometry);

/// False if every triangle is a line or a point.
bool hasArea(const ObjGeometry& geometry);

}  // namespace mirrorball
