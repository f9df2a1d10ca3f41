#include "scene/graph/simplification.hpp"

#include <gtest/gtest.h>

#include <cstddef>

#include "scene/graph/shapes.hpp"

namespace mirrorball {
namespace {

float volumeOf(const Mesh& mesh) {
  float volume = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t which) { return mesh.positions[mesh.indices[i + which]]; };
    volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
  }
  return volume;
}

TEST(Simplification, KeepsTheShapeWithFarFewerTriangles) {
  const Mesh& ball = *shapeMesh(Shape::Sphere, 0);
  const Mesh coarse = simplified(ball, 12);
  EXPECT_LT(coarse.triangleCount(), ball.triangleCount() / 4);
  EXPECT_EQ(coarse.normals.size(), coarse.positions.size());
  EXPECT_NEAR(volumeOf(coarse) / (4 * kPi / 3), 1, 0.05F);
}

TEST(Simplification, LeavesATriangleOfAMeshThatCollapses) {
  EXPECT_EQ(simplified(*shapeMesh(Shape::Box, 0), 1).triangleCount(), 1U);
}

}  // namespace
}  // namespace mirrorball
