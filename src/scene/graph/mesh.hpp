// Indexed triangles, wound anticlockwise seen from the front.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/bounds.hpp"

namespace mirrorball {

struct Mesh {
  std::vector<vec3> positions;
  std::vector<vec3> normals;
  /// Optional. As in OBJ files, v = 0 is the bottom of the picture.
  std::vector<vec2> uvs;
  /// Optional, linear. They multiply the material's colour.
  std::vector<vec3> colors;
  std::vector<std::uint32_t> indices;
  Bounds bounds;

  std::size_t triangleCount() const { return indices.size() / 3; }
};

/// Per vertex, the direction in which u grows, and in w the sign that turns
/// cross(normal, tangent) into the one in which v grows. The mesh must have uvs.
std::vector<vec4> computeTangents(const Mesh& mesh);

}  // namespace mirrorball
