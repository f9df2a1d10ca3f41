#include "scene/graph/deformation.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace mirrorball {

void morph(std::span<const MorphTarget> targets, std::span<const float> weights, Mesh& mesh) {
  for (std::size_t i = 0; i < std::min(targets.size(), weights.size()); ++i) {
    if (weights[i] == 0) continue;
    const auto add = [&](auto& values, const std::vector<vec3>& steps) {
      for (std::size_t at = 0; at < std::min(values.size(), steps.size()); ++at) {
        for (int axis = 0; axis < 3; ++axis) values[at][axis] += weights[i] * steps[at][axis];
      }
    };
    add(mesh.positions, targets[i].positions);
    add(mesh.normals, targets[i].normals);
    add(mesh.tangents, targets[i].tangents);
  }
}

void skin(std::span<const std::vector<JointWeights>> influences, std::span<const mat4> joints,
          Mesh& mesh) {
  for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
    mat4 blend(0);
    for (const std::vector<JointWeights>& four : influences) {
      const auto& [indices, weights] = four[vertex];
      for (int i = 0; i < 4; ++i) {
        if (weights[i] != 0) blend += weights[i] * joints[indices[i]];
      }
    }
    // Joints seldom scale unevenly, so normals can take the same matrix. Shaders normalise them.
    mesh.positions[vertex] = transformPoint(blend, mesh.positions[vertex]);
    mesh.normals[vertex] = mat3(blend) * mesh.normals[vertex];
    if (mesh.tangents.empty()) continue;
    vec4& tangent = mesh.tangents[vertex];
    tangent = vec4(mat3(blend) * vec3(tangent), tangent.w);
  }
}

}  // namespace mirrorball
