#include "io/obj/obj_meshes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace mirrorball {
namespace {

/// Shares vertices without a hash table: each position heads a short chain of those made from it.
class Welder {
 public:
  explicit Welder(const ObjGeometry& geometry)
      : geometry_(geometry), latest_(geometry.positions.size(), kNoIndex) {}

  Mesh weld(std::span<const TriangleRun> runs) {
    std::size_t corners = 0;
    for (const TriangleRun& run : runs) corners += 3 * (run.end - run.first);
    Mesh mesh;
    mesh.indices.reserve(corners);
    vertices_.clear();
    vertices_.reserve(std::min(corners, latest_.size() + latest_.size() / 8));
    for (const TriangleRun& run : runs) {
      for (std::size_t corner = 3 * run.first; corner < 3 * run.end; ++corner) {
        mesh.indices.push_back(vertexFor(corner));
      }
    }
    fill(mesh);
    for (const Vertex& vertex : vertices_) latest_[vertex.position] = kNoIndex;
    return mesh;
  }

 private:
  struct Vertex {
    std::uint32_t position = 0;
    std::uint32_t uv = 0;
    std::uint32_t normal = 0;
    std::uint32_t earlier = 0;  ///< The one made before it from the same position.
  };

  std::uint32_t vertexFor(std::size_t corner) {
    // Past this a vertex is repeated instead, which keeps the time linear at a cone's tip.
    constexpr int kLongestSearch = 16;
    const std::uint32_t position = geometry_.positionAt[corner];
    const std::uint32_t uv = geometry_.uvAt.empty() ? kNoIndex : geometry_.uvAt[corner];
    const std::uint32_t normal = geometry_.normalAt[corner];
    std::uint32_t index = latest_[position];
    for (int step = 0; step < kLongestSearch && index != kNoIndex; ++step) {
      const Vertex& known = vertices_[index];
      // Some exporters write a fresh copy of the normal and uv for every corner.
      const bool sameUv = known.uv == uv || uvOf(known.uv) == uvOf(uv);
      if (sameUv && (known.normal == normal ||
                     geometry_.normals[known.normal] == geometry_.normals[normal])) {
        return index;
      }
      index = known.earlier;
    }
    vertices_.push_back({position, uv, normal, latest_[position]});
    return latest_[position] = static_cast<std::uint32_t>(vertices_.size() - 1);
  }

  vec2 uvOf(std::uint32_t index) const {
    return index == kNoIndex ? vec2(0) : geometry_.uvs[index];
  }

  void fill(Mesh& mesh) const {
    const bool hasUvs = !geometry_.uvs.empty();
    const bool hasColors = !geometry_.colors.empty();
    mesh.positions.resize(vertices_.size());
    mesh.normals.resize(vertices_.size());
    mesh.uvs.resize(hasUvs ? vertices_.size() : 0);
    mesh.colors.resize(hasColors ? vertices_.size() : 0);
    for (std::size_t index = 0; index < vertices_.size(); ++index) {
      const Vertex& vertex = vertices_[index];
      mesh.positions[index] = geometry_.positions[vertex.position];
      mesh.normals[index] = geometry_.normals[vertex.normal];
      if (hasUvs) mesh.uvs[index] = uvOf(vertex.uv);
      if (hasColors) mesh.colors[index] = geometry_.colors[vertex.position];
      mesh.bounds.add(mesh.positions[index]);
    }
  }

  const ObjGeometry& geometry_;
  std::vector<std::uint32_t> latest_;
  std::vector<Vertex> vertices_;
};

std::uint64_t hashOf(vec3 point) {
  std::uint64_t hash = 0;
  for (int axis = 0; axis < 3; ++axis) {
    // Adding zero makes -0 and 0 the same.
    hash = (hash + std::bit_cast<std::uint32_t>(point[axis] + 0.F) + 1) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 29U;
  }
  return hash;
}

std::array<glm::dvec3, 3> triangleAt(const ObjGeometry& geometry, std::size_t corner) {
  const std::uint32_t* at = &geometry.positionAt[corner];
  return {geometry.positions[at[0]], geometry.positions[at[1]], geometry.positions[at[2]]};
}

}  // namespace

std::vector<Mesh> buildMeshes(const ObjGeometry& geometry) {
  std::vector<std::vector<TriangleRun>> runs(geometry.materialNames.size());
  for (const TriangleRun& run : geometry.runs) runs[run.material].push_back(run);
  Welder welder(geometry);
  std::vector<Mesh> meshes;
  meshes.reserve(runs.size());
  for (const std::vector<TriangleRun>& ofMaterial : runs) meshes.push_back(welder.weld(ofMaterial));
  return meshes;
}

bool isSolid(const ObjGeometry& geometry) {
  // On a closed surface with one winding, each edge is walked once each way. So any function of an
  // edge that changes sign with its direction sums to zero, and a random one does so only then.
  std::vector<std::uint64_t> hashes(geometry.positions.size());
  for (std::size_t at = 0; at < hashes.size(); ++at) hashes[at] = hashOf(geometry.positions[at]);
  const auto edge = [&](std::uint32_t from, std::uint32_t to) {
    return hashes[from] * std::rotl(hashes[to], 32) - hashes[to] * std::rotl(hashes[from], 32);
  };
  std::uint64_t sum = 0;
  for (std::size_t corner = 0; corner < geometry.positionAt.size(); corner += 3) {
    const std::uint32_t* at = &geometry.positionAt[corner];
    sum += edge(at[0], at[1]) + edge(at[1], at[2]) + edge(at[2], at[0]);
  }
  if (sum != 0) return false;

  const glm::dvec3 origin = triangleAt(geometry, 0)[0];
  double volume = 0;
  for (std::size_t corner = 0; corner < geometry.positionAt.size(); corner += 3) {
    const auto [a, b, c] = triangleAt(geometry, corner);
    volume += glm::dot(a - origin, glm::cross(b - origin, c - origin));
  }
  return volume >= 0;
}

bool hasArea(const ObjGeometry& geometry) {
  for (std::size_t corner = 0; corner < geometry.positionAt.size(); corner += 3) {
    const auto [a, b, c] = triangleAt(geometry, corner);
    if (glm::cross(b - a, c - a) != glm::dvec3(0)) return true;
  }
  return false;
}

}  // namespace mirrorball
