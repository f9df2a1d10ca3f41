#include "scene/graph/mesh.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace mirrorball {

std::vector<vec4> tangentsOf(const Mesh& mesh, int uvSet) {
  const std::vector<vec2>& uvs = uvSet == 1 && !mesh.secondUvs.empty() ? mesh.secondUvs : mesh.uvs;
  if (!mesh.tangents.empty() || uvs.empty()) return mesh.tangents;
  std::vector<vec3> alongU(mesh.positions.size(), vec3(0));
  std::vector<vec3> alongV(mesh.positions.size(), vec3(0));
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const std::uint32_t* corner = &mesh.indices[first];
    const vec3 edge1 = mesh.positions[corner[1]] - mesh.positions[corner[0]];
    const vec3 edge2 = mesh.positions[corner[2]] - mesh.positions[corner[0]];
    const vec2 step1 = uvs[corner[1]] - uvs[corner[0]];
    const vec2 step2 = uvs[corner[2]] - uvs[corner[0]];
    // Only the determinant's sign is needed: dividing by it would let slivers dominate.
    const float winding = glm::sign(step1.x * step2.y - step2.x * step1.y);
    for (int i = 0; i < 3; ++i) {
      alongU[corner[i]] += winding * (edge1 * step2.y - edge2 * step1.y);
      alongV[corner[i]] += winding * (edge2 * step1.x - edge1 * step2.x);
    }
  }

  std::vector<vec4> tangents(mesh.positions.size());
  for (std::size_t i = 0; i < tangents.size(); ++i) {
    const vec3 normal = mesh.normals[i];
    vec3 tangent = alongU[i] - normal * glm::dot(normal, alongU[i]);
    if (glm::dot(tangent, tangent) < 1e-30F) {
      tangent = glm::cross(normal, std::abs(normal.x) < 0.9F ? vec3(1, 0, 0) : vec3(0, 1, 0));
    }
    const bool mirrored = glm::dot(glm::cross(normal, tangent), alongV[i]) < 0;
    tangents[i] = vec4(glm::normalize(tangent), mirrored ? -1 : 1);
  }
  return tangents;
}

}  // namespace mirrorball
