// A round sphere is drawn as a flat disc that faces the eye, and its shader works out each pixel's
// true position, normal and depth. That is exact at any size, and a few large triangles shade far
// fewer spare pixels than a thousand small ones.
#pragma once

#include <memory>

#include "scene/graph/mesh.hpp"

namespace mirrorball {

/// A unit disc in the XY plane, with as many sides as that level of the sphere has segments.
const std::shared_ptr<const Mesh>& sphereOutline(int level);

}  // namespace mirrorball
