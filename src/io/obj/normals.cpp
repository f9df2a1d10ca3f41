#include "io/obj/normals.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace mirrorball {
namespace {

/// Cosines of the sharpest bend that is smoothed over: 50 degrees, and 85 within a group.
float creaseCosine(std::uint32_t group) { return group == kUngrouped ? 0.643F : 0.087F; }
/// Of half those angles.
float halfCreaseCosine(std::uint32_t group) { return group == kUngrouped ? 0.906F : 0.737F; }

/// Comparing every face at a vertex with every other would be slow beyond this many.
constexpr std::size_t kMostFacesCompared = 128;

vec3 unitOr(vec3 vector, vec3 fallback) {
  const float length = glm::length(vector);
  return length > 1e-18F ? vector / length : fallback;
}

struct Facet {
  vec3 normal{0};  ///< 0 if the triangle has no area.
  /// Grow with the angle at each corner. Like angles, those of a right angle's parts add up to
  /// it, so the way a quad was cut does not tilt the normal.
  vec3 weights{0};
};

Facet facetOf(const ObjGeometry& geometry, std::size_t triangle) {
  const auto corner = [&](std::size_t at) {
    return geometry.positions[geometry.positionAt[3 * triangle + at]];
  };
  std::array<vec3, 3> edges{corner(1) - corner(0), corner(2) - corner(1), corner(0) - corner(2)};
  const float longest = maxComponent(glm::max(glm::abs(edges[0]), glm::abs(edges[1])));
  if (longest < 1e-30F) return {};
  for (vec3& edge : edges) edge *= 1 / longest;  // The model's unit may be any size.
  const vec3 cross = glm::cross(edges[0], edges[1]);
  const float sine = glm::length(cross);
  if (sine < 1e-7F) return {};
  const vec3 cosines = -vec3(glm::dot(edges[2], edges[0]), glm::dot(edges[0], edges[1]),
                             glm::dot(edges[1], edges[2]));
  return {cross / sine, 1.F - cosines / (glm::abs(cosines) + sine)};
}

/// Most vertices are smooth all round and need one sum. Only the rest are looked at face by face.
class NormalMaker {
 public:
  explicit NormalMaker(ObjGeometry& geometry)
      : geometry_(geometry),
        first_(static_cast<std::uint32_t>(geometry.normals.size())),
        groups_(geometry.positions.size(), kFlat),
        creased_(geometry.positions.size()) {}

  void run() {
    geometry_.normalAt.resize(geometry_.positionAt.size(), kNoIndex);
    geometry_.normals.resize(first_ + geometry_.positions.size(), vec3(0));
    faceNormals_.resize(geometry_.positionAt.size() / 3);
    forEachTriangle(
        [&](std::size_t triangle, std::uint32_t group) { accumulate(triangle, group); });
    for (vec3& sum : std::span(geometry_.normals).subspan(first_)) sum = unitOr(sum, {0, 1, 0});
    forEachTriangle(
        [&](std::size_t triangle, std::uint32_t group) { markCreases(triangle, group); });
    forEachTriangle([&](std::size_t triangle, std::uint32_t group) { assign(triangle, group); });

    std::ranges::sort(pending_, [](const Corner& a, const Corner& b) {
      return a.position != b.position ? a.position < b.position : a.index < b.index;
    });
    for (std::size_t start = 0, end = 0; start < pending_.size(); start = end) {
      while (end < pending_.size() && pending_[end].position == pending_[start].position) ++end;
      assignAtCrease(std::span(pending_).subspan(start, end - start));
    }
  }

 private:
  struct Corner {
    std::uint32_t position = 0;
    std::uint32_t index = 0;
    std::uint32_t group = 0;
  };

  template <typename Visit>
  void forEachTriangle(Visit visit) {
    for (const TriangleRun& run : geometry_.runs) {
      for (std::size_t triangle = run.first; triangle < run.end; ++triangle) {
        visit(triangle, run.smoothing);
      }
    }
  }

  void accumulate(std::size_t triangle, std::uint32_t group) {
    const Facet facet = facetOf(geometry_, triangle);
    faceNormals_[triangle] = facet.normal;
    for (int at = 0; at < 3 && group != kFlat; ++at) {
      const std::uint32_t position = geometry_.positionAt[3 * triangle + at];
      geometry_.normals[first_ + position] += facet.weights[at] * facet.normal;
      groups_[position] = group;
    }
  }

  void markCreases(std::size_t triangle, std::uint32_t group) {
    const vec3 normal = faceNormals_[triangle];
    if (group == kFlat || normal == vec3(0)) return;
    for (const std::uint32_t position : std::span(&geometry_.positionAt[3 * triangle], 3)) {
      if (groups_[position] != group ||
          glm::dot(normal, geometry_.normals[first_ + position]) < halfCreaseCosine(group)) {
        creased_[position] = 1;
      }
    }
  }

  void assign(std::size_t triangle, std::uint32_t group) {
    for (auto index = static_cast<std::uint32_t>(3 * triangle); index < 3 * triangle + 3; ++index) {
      const std::uint32_t position = geometry_.positionAt[index];
      std::uint32_t& normal = geometry_.normalAt[index];
      if (normal != kNoIndex) continue;
      if (group == kFlat) {
        normal = indexOf(unitOr(faceNormals_[triangle], {0, 1, 0}), geometry_.normals.size() - 1);
      } else if (creased_[position] == 0) {
        normal = first_ + position;
      } else {
        pending_.push_back({position, index, group});
      }
    }
  }

  /// For all the corners at one position.
  void assignAtCrease(std::span<const Corner> corners) {
    const bool compare = corners.size() <= kMostFacesCompared;
    std::array<float, kMostFacesCompared> weights{};
    for (std::size_t at = 0; compare && at < corners.size(); ++at) {
      const std::uint32_t index = corners[at].index;
      weights[at] = facetOf(geometry_, index / 3).weights[static_cast<int>(index % 3)];
    }
    const std::size_t firstHere = geometry_.normals.size();
    for (const Corner& corner : corners) {
      const vec3 own = unitOr(faceNormals_[corner.index / 3], {0, 1, 0});
      vec3 sum(0);
      for (std::size_t at = 0; compare && at < corners.size(); ++at) {
        const vec3 other = faceNormals_[corners[at].index / 3];
        if (corners[at].group == corner.group &&
            glm::dot(own, other) > creaseCosine(corner.group)) {
          sum += weights[at] * other;
        }
      }
      geometry_.normalAt[corner.index] =
          indexOf(unitOr(sum, own), compare ? firstHere : geometry_.normals.size());
    }
  }

  /// Adds the normal unless it is among those from `searchFrom` on.
  std::uint32_t indexOf(vec3 normal, std::size_t searchFrom) {
    std::vector<vec3>& normals = geometry_.normals;
    std::size_t index = searchFrom;
    while (index < normals.size() && normals[index] != normal) ++index;
    if (index == normals.size()) normals.push_back(normal);
    return static_cast<std::uint32_t>(index);
  }

  ObjGeometry& geometry_;
  std::uint32_t first_;  ///< The normals from here on start with one for each position.
  std::vector<std::uint32_t> groups_;
  std::vector<std::uint8_t> creased_;
  std::vector<vec3> faceNormals_;
  std::vector<Corner> pending_;
};

}  // namespace

void addMissingNormals(ObjGeometry& geometry) {
  bool missing = geometry.normalAt.empty();
  for (std::uint32_t& index : geometry.normalAt) {
    if (index != kNoIndex && geometry.normals[index] == vec3(0)) index = kNoIndex;
    missing = missing || index == kNoIndex;
  }
  if (missing) NormalMaker(geometry).run();
}

}  // namespace mirrorball
