#include "io/gltf/repairs.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace mirrorball::gltf {
namespace {

/// In doubles, since a float cannot hold the square of a very small or very large triangle's area.
vec3 faceNormal(glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
  const glm::dvec3 normal = glm::cross(b - a, c - a);
  return glm::length(normal) > 0 ? vec3(glm::normalize(normal)) : vec3(0, 1, 0);
}

/// False if it has no direction.
bool normalize(vec3& direction) {
  const float square = glm::dot(direction, direction);
  if (std::abs(square - 1) < 1e-4F) return true;
  direction = square > 1e-20F ? direction / std::sqrt(square) : vec3(0);
  return direction != vec3(0);
}

}  // namespace

void addFlatNormals(Mesh& mesh) {
  const std::vector<vec3>& at = mesh.positions;
  mesh.normals.reserve(at.size());
  for (std::size_t i = 0; i < at.size(); i += 3) {
    mesh.normals.insert(mesh.normals.end(), 3, faceNormal(at[i], at[i + 1], at[i + 2]));
  }
  for (MorphTarget& target : mesh.morphTargets) {
    const std::vector<vec3>& step = target.positions;
    for (std::size_t i = 0; i < step.size(); i += 3) {
      const vec3 moved =
          faceNormal(at[i] + step[i], at[i + 1] + step[i + 1], at[i + 2] + step[i + 2]);
      target.normals.insert(target.normals.end(), 3, moved - mesh.normals[i]);
    }
  }
}

void normalizeDirections(Mesh& mesh) {
  bool isSound = true;
  for (vec3& normal : mesh.normals) isSound = normalize(normal) && isSound;
  for (std::size_t i = 0; !isSound && i < mesh.indices.size(); ++i) {
    vec3& normal = mesh.normals[mesh.indices[i]];
    if (normal != vec3(0)) continue;
    const std::uint32_t* corner = &mesh.indices[i - i % 3];
    normal =
        faceNormal(mesh.positions[corner[0]], mesh.positions[corner[1]], mesh.positions[corner[2]]);
  }

  isSound = true;
  for (vec4& tangent : mesh.tangents) {
    vec3 direction(tangent);
    isSound = normalize(direction) && isSound;
    tangent = vec4(direction, tangent.w < 0 ? -1 : 1);
  }
  if (!isSound) mesh.tangents = {};
}

void normalizeJointWeights(Mesh& mesh) {
  if (mesh.jointWeights.empty()) return;
  for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
    float sum = 0;
    for (const auto& four : mesh.jointWeights) sum += glm::dot(four[vertex].weights, vec4(1));
    if (sum == 0) sum = mesh.jointWeights[0][vertex].weights[0] = 1;
    for (auto& four : mesh.jointWeights) four[vertex].weights /= sum;
  }
}

}  // namespace mirrorball::gltf
