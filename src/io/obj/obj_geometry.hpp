// An OBJ file's triangles as it holds them: each corner indexes a position, a uv and a normal
// separately. Every index here has been checked.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/math.hpp"
#include "io/files/files.hpp"
#include "io/files/progress.hpp"

namespace mirrorball {

inline constexpr std::uint32_t kNoIndex = 0xFFFFFFFF;
/// Smoothing groups: that of "s off", and that of faces before any s statement.
inline constexpr std::uint32_t kFlat = 0;
inline constexpr std::uint32_t kUngrouped = 0xFFFFFFFF;

/// Triangles in a row that share a material and a smoothing group.
struct TriangleRun {
  std::size_t first = 0;
  std::size_t end = 0;
  std::size_t material = 0;  ///< Index into materialNames.
  std::uint32_t smoothing = kUngrouped;
};

struct ObjGeometry {
  vec3 origin{0};  ///< Where the positions count from. It is 0 unless the model lies far from that.
  std::vector<vec3> positions;
  std::vector<vec3> colors;  ///< Empty, or linear and one for each position.
  std::vector<vec2> uvs;
  std::vector<vec3> normals;  ///< Of unit length, or 0.
  /// Three for each triangle. The last two are empty if the file has none of their kind, and hold
  /// kNoIndex for a corner without one.
  std::vector<std::uint32_t> positionAt;
  std::vector<std::uint32_t> uvAt;
  std::vector<std::uint32_t> normalAt;
  std::vector<TriangleRun> runs;
  std::vector<std::string> materialNames{""};
  std::vector<std::string> libraries;
};

/// Goes through the file twice: once to count, so that the limit is checked and memory is taken
/// once, and then for tinyobjloader to parse. Errors name the line.
Result<ObjGeometry> parseObj(const std::string& path, OpenFile& file, const Progress& progress);

}  // namespace mirrorball
