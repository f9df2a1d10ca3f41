// The two ways in which glTF changes a mesh's shape. They run on the CPU, once for each frame, so
// that every mirror, shadow, traced ray and click meets the same triangles.
#pragma once

#include <span>
#include <vector>

#include "scene/graph/mesh.hpp"

namespace mirrorball {

/// Adds each target, times its weight.
void morph(std::span<const MorphTarget> targets, std::span<const float> weights, Mesh& mesh);

/// Linear blend skinning: moves each vertex by the weighted mean of its joints' matrices.
void skin(std::span<const std::vector<JointWeights>> influences, std::span<const mat4> joints,
          Mesh& mesh);

}  // namespace mirrorball
