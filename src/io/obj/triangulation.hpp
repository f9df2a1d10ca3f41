// A fan of triangles is right only for a convex face. Others are cut again, by ear clipping.
#pragma once

#include <cstdint>

#include "io/obj/obj_geometry.hpp"

namespace mirrorball {

/// A face stored as the triangles (0, 1, 2), (0, 2, 3)...
struct Fan {
  std::uint32_t firstCorner = 0;
  std::uint32_t sides = 0;
};

/// Keeps the winding and the number of triangles: any that are not needed get no area.
void retriangulate(ObjGeometry& geometry, Fan fan);

}  // namespace mirrorball
