// Indexed triangles, wound anticlockwise seen from the front.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/bounds.hpp"

namespace mirrorball {

/// The joints of a skin that move a vertex, and how much.
struct JointWeights {
  std::array<std::uint16_t, 4> joints{};
  vec4 weights{0};
};

/// What a morph target adds to each vertex at full weight. Any of these may be empty.
struct MorphTarget {
  std::vector<vec3> positions;
  std::vector<vec3> normals;
  std::vector<vec3> tangents;
};

struct Mesh {
  std::vector<vec3> positions;
  std::vector<vec3> normals;
  /// Optional. As in OBJ files, v = 0 is the bottom of the picture.
  std::vector<vec2> uvs;
  /// Optional, linear. They multiply the material's colour.
  std::vector<vec3> colors;
  std::vector<std::uint32_t> indices;
  Bounds bounds;

  // All of these are optional.
  std::vector<vec2> secondUvs;
  std::vector<float> opacities;
  std::vector<vec4> tangents;  ///< As tangentsOf gives them.
  /// One list for each four joints that a vertex can have. Their weights add up to 1 together.
  std::vector<std::vector<JointWeights>> jointWeights;
  std::vector<MorphTarget> morphTargets;

  std::size_t triangleCount() const { return indices.size() / 3; }
};

/// Per vertex, the direction in which u grows, and in w the sign that turns
/// cross(normal, tangent) into the one in which v grows. They are the mesh's own or else follow a
/// set of its uvs, and are empty if it has neither.
std::vector<vec4> tangentsOf(const Mesh& mesh, int uvSet);

}  // namespace mirrorball
