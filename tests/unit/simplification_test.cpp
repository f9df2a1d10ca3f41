#include "scene/graph/simplification.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <random>
#include <set>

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

using Point = std::array<float, 3>;

/// The edges that only one triangle has, by the positions of their ends.
std::set<std::array<Point, 2>> rimsOf(const Mesh& mesh) {
  std::map<std::array<Point, 2>, int> counts;
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    const vec3 from = mesh.positions[mesh.indices[i]];
    const vec3 to = mesh.positions[mesh.indices[i - i % 3 + (i + 1) % 3]];
    std::array ends{Point{from.x, from.y, from.z}, Point{to.x, to.y, to.z}};
    std::ranges::sort(ends);
    ++counts[ends];
  }
  std::set<std::array<Point, 2>> rims;
  for (const auto& [ends, count] : counts) {
    if (count % 2 == 1) rims.insert(ends);
  }
  return rims;
}

/// Two fine sheets that meet at a right angle. Each has its own vertices, and its own part of a
/// map.
Mesh foldedSheet(unsigned seed) {
  constexpr std::uint32_t kSide = 60;
  std::mt19937 random(seed);
  std::uniform_real_distribution<float> jitter(0, 0.4F);
  Mesh mesh;
  for (const bool isWall : {false, true}) {
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    for (std::uint32_t i = 0; i < kSide * kSide; ++i) {
      vec2 at(i % kSide, i / kSide);
      if (at.y > 0) at += vec2(jitter(random), jitter(random));
      mesh.positions.push_back(isWall ? vec3(at.x, at.y, 0) : vec3(at.x, 0, at.y));
      mesh.normals.push_back(isWall ? vec3(0, 0, 1) : vec3(0, 1, 0));
      mesh.uvs.push_back(at / 200.F + (isWall ? 0.6F : 0.F));
      mesh.bounds.add(mesh.positions.back());
      if (i % kSide == 0 || i < kSide) continue;
      const std::uint32_t last = first + i;
      const std::uint32_t one = last - (isWall ? 1 : kSide);
      const std::uint32_t other = last - (isWall ? kSide : 1);
      mesh.indices.append_range(std::array{last, one, other, other, one, last - kSide - 1});
    }
  }
  return mesh;
}

TEST(Simplification, OpensNoCrackAtACreaseOrARim) {
  for (unsigned seed = 0; seed < 8; ++seed) {
    const Mesh sheet = foldedSheet(seed);
    const Mesh coarse = simplified(sheet, 12 + static_cast<int>(seed), Rims::Stay);
    EXPECT_LT(coarse.triangleCount(), sheet.triangleCount() / 2);
    EXPECT_TRUE(rimsOf(coarse) == rimsOf(sheet)) << "seed " << seed;
  }
}

TEST(Simplification, NoTriangleSpansACreaseOrTheSeamOfAMap) {
  Mesh creased = foldedSheet(1);
  Mesh seamed = creased;
  creased.uvs = {};
  std::ranges::fill(seamed.normals, vec3(0, 1, 0));
  creased = simplified(creased, 12);
  seamed = simplified(seamed, 12);
  for (std::size_t i = 0; i < creased.indices.size(); ++i)
    ASSERT_EQ(creased.normals[creased.indices[i]], creased.normals[creased.indices[i - i % 3]]);
  for (std::size_t i = 0; i < seamed.indices.size(); ++i) {
    ASSERT_LT(glm::distance(seamed.uvs[seamed.indices[i]], seamed.uvs[seamed.indices[i - i % 3]]),
              0.2F);
  }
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
