#include "io/gltf/decomposition.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace mirrorball::gltf {
namespace {

/// Mixes pairs of columns until all are at right angles: the one-sided Jacobi method (Hestenes,
/// 1958). Gives the rotation that the matrix has been multiplied by.
glm::dmat3 orthogonalize(glm::dmat3& matrix) {
  constexpr int kMostTurns = 60;
  constexpr double kRightAngle = 1e-5;  // As a cosine. The file's numbers were rounded.
  glm::dmat3 turned(1);
  for (int turn = 0; turn < kMostTurns; ++turn) {
    const int i = turn % 3;
    const int j = (turn + 1) % 3;
    const double across = glm::dot(matrix[i], matrix[j]);
    const double a = glm::dot(matrix[i], matrix[i]);
    const double b = glm::dot(matrix[j], matrix[j]);
    if (std::abs(across) <= kRightAngle * std::sqrt(a * b) + 1e-15 * (a + b)) continue;
    // Of the two angles that would do, the smaller one does not swap the columns.
    const double angle = std::atan2(a >= b ? 2 * across : -2 * across, std::abs(a - b)) / 2;
    glm::dmat3 rotation(1);
    rotation[i][i] = rotation[j][j] = std::cos(angle);
    rotation[i][j] = std::sin(angle);
    rotation[j][i] = -std::sin(angle);
    matrix *= rotation;
    turned *= rotation;
  }
  return turned;
}

/// A right-handed frame along the columns. Where a column is zero, any direction serves.
glm::dmat3 axesOf(const glm::dmat3& columns) {
  std::array order{0, 1, 2};
  std::ranges::sort(order, [&](int a, int b) { return length(columns[a]) > length(columns[b]); });
  const auto [longest, middle, shortest] = order;
  glm::dmat3 axes(1);
  const double size = glm::length(columns[longest]);
  if (size == 0) return axes;
  const glm::dvec3 first = axes[longest] = columns[longest] / size;
  glm::dvec3 second = columns[middle] - first * glm::dot(first, columns[middle]);
  if (glm::length(second) <= 1e-12 * size) {
    second = glm::cross(first, std::abs(first.x) < 0.9 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 1, 0));
  }
  axes[middle] = glm::normalize(second);
  axes[shortest] = glm::cross(axes[(shortest + 1) % 3], axes[(shortest + 2) % 3]);
  return axes;
}

}  // namespace

Decomposition decompose(glm::dmat3 linear, glm::dvec3 translation) {
  const glm::dmat3 turned = orthogonalize(linear);
  const glm::dmat3 axes = axesOf(linear);
  const glm::dvec3 scale(glm::dot(axes[0], linear[0]), glm::dot(axes[1], linear[1]),
                         glm::dot(axes[2], linear[2]));
  return {{translation, glm::quat_cast(axes), scale},
          {.rotation = glm::quat_cast(glm::transpose(turned))}};
}

}  // namespace mirrorball::gltf
