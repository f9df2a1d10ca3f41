#include "scene/graph/shapes.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "core/directions.hpp"

namespace mirrorball {
namespace {

struct SurfacePoint {
  vec3 position;
  vec3 normal;
};

/// Adds a grid of quads over a surface whose u and v directions cross to its normal.
template <typename Surface>
void addGrid(Mesh& mesh, ivec2 cells, Surface surface) {
  const auto first = static_cast<std::uint32_t>(mesh.positions.size());
  for (int row = 0; row <= cells.y; ++row) {
    for (int column = 0; column <= cells.x; ++column) {
      const vec2 uv = vec2(column, row) / vec2(cells);
      const SurfacePoint point = surface(uv);
      mesh.positions.push_back(point.position);
      mesh.normals.push_back(point.normal);
      mesh.uvs.push_back(uv);
      mesh.bounds.add(point.position);
    }
  }
  const auto addTriangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    const std::vector<vec3>& at = mesh.positions;
    if (at[a] == at[b] || at[b] == at[c] || at[c] == at[a]) return;  // At a pole.
    mesh.indices.insert(mesh.indices.end(), {a, b, c});
  };
  const auto stride = static_cast<std::uint32_t>(cells.x + 1);
  for (int row = 0; row < cells.y; ++row) {
    for (int column = 0; column < cells.x; ++column) {
      const std::uint32_t corner = first + row * stride + column;
      addTriangle(corner, corner + 1, corner + stride + 1);
      addTriangle(corner, corner + stride + 1, corner + stride);
    }
  }
}

/// Wraps exactly, so that a seam's two sides are the same points and leave no crack.
vec2 onCircle(float turns) {
  const float angle = 2 * kPi * glm::fract(turns);
  return {std::cos(angle), std::sin(angle)};
}

SurfacePoint spherePoint(vec2 uv) {
  const vec2 around = onCircle(uv.x) * (uv.y < 1 ? std::sin(kPi * uv.y) : 0);
  const vec3 normal(-around.y, -std::cos(kPi * uv.y), -around.x);
  return {normal, normal};
}

SurfacePoint torusPoint(vec2 uv) {
  const vec2 around = onCircle(uv.x);
  const vec2 tube = onCircle(uv.y);
  const vec3 outward(-around.y, 0, -around.x);
  const vec3 normal = -tube.x * outward - vec3(0, tube.y, 0);
  return {outward + 0.25F * normal, normal};
}

void addSquare(Mesh& mesh, int face, float height) {
  const mat3& axes = faceAxes(face);
  addGrid(mesh, {1, 1}, [&](vec2 uv) {
    return SurfacePoint{axes * vec3(uv.x - 0.5F, 0.5F - uv.y, height), axes[2]};
  });
}

Mesh makeShape(Shape shape, int segments) {
  Mesh mesh;
  switch (shape) {
    case Shape::Sphere: addGrid(mesh, {segments, segments / 2}, spherePoint); break;
    case Shape::Torus: addGrid(mesh, {segments, glm::max(segments / 3, 6)}, torusPoint); break;
    case Shape::Plane: addSquare(mesh, 2, 0); break;
    case Shape::Box:
      for (int face = 0; face < kCubeFaces; ++face) addSquare(mesh, face, 0.5F);
      break;
  }
  return mesh;
}

}  // namespace

const std::shared_ptr<const Mesh>& shapeMesh(Shape shape, int level) {
  static std::array<std::array<std::shared_ptr<const Mesh>, kShapeLevels>, 4> meshes;
  if (shape == Shape::Box || shape == Shape::Plane) level = 0;
  std::shared_ptr<const Mesh>& mesh = meshes[std::to_underlying(shape)][level];
  if (!mesh) mesh = std::make_shared<const Mesh>(makeShape(shape, kFinestSegments >> level));
  return mesh;
}

}  // namespace mirrorball
