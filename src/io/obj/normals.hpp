// Normals for the corners that a model gives none: smooth within a smoothing group, flat after
// "s off", and elsewhere smooth except across creases.
// Reference: Thürmer and Wüthrich, "Computing Vertex Normals from Polygonal Facets", 1998.
#pragma once

#include "io/obj/obj_geometry.hpp"

namespace mirrorball {

/// Afterwards every corner has a normal of unit length.
void addMissingNormals(ObjGeometry& geometry);

}  // namespace mirrorball
