// The built-in shapes: a sphere of radius 1, a box of edge 1, a unit square facing +Y, and a
// torus about Y with radii 1 and 0.25.
#pragma once

#include <cstdint>
#include <memory>

#include "scene/graph/mesh.hpp"

namespace mirrorball {

enum class Shape : std::uint8_t { Sphere, Box, Plane, Torus };

/// Curved shapes come in levels, each with half the segments of the one before.
inline constexpr int kShapeLevels = 5;
inline constexpr int kFinestSegments = 192;

/// Made on first use and shared.
const std::shared_ptr<const Mesh>& shapeMesh(Shape shape, int level = 0);

}  // namespace mirrorball
