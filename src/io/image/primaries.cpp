#include "io/image/primaries.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <glm/matrix.hpp>
#include <optional>
#include <string_view>

#include "io/files/binary_reader.hpp"

namespace mirrorball {
namespace {

vec3 xyzOf(vec2 chromaticity) { return {chromaticity, 1 - chromaticity.x - chromaticity.y}; }

/// With a luminance of 1.
vec3 whiteOf(vec2 chromaticity) { return xyzOf(chromaticity) / chromaticity.y; }

mat3 scaling(vec3 factors) { return {factors.x, 0, 0, 0, factors.y, 0, 0, 0, factors.z}; }

/// Each primary is as bright as it must be for the three to add up to white.
mat3 xyzFromRgb(const Chromaticities& space) {
  const mat3 primaries(xyzOf(space.red), xyzOf(space.green), xyzOf(space.blue));
  return primaries * scaling(glm::inverse(primaries) * whiteOf(space.white));
}

/// An eye adapts to the light by scaling the signal of each kind of cone.
mat3 adaptationToD65(vec3 white) {
  const mat3 conesFromXyz =
      glm::transpose(mat3(vec3(0.8951F, 0.2664F, -0.1614F), vec3(-0.7502F, 1.7135F, 0.0367F),
                          vec3(0.0389F, -0.0685F, 1.0296F)));
  const vec3 gains = (conesFromXyz * whiteOf(kD65)) / (conesFromXyz * white);
  return glm::inverse(conesFromXyz) * scaling(gains) * conesFromXyz;
}

std::optional<mat3> conversion(const mat3& xyzFromSpace, vec3 white) {
  const mat3 matrix = glm::inverse(xyzFromRgb({})) * adaptationToD65(white) * xyzFromSpace;
  float change = 0;
  for (int column = 0; column < 3; ++column) {
    change += glm::distance(matrix[column], mat3(1)[column]);
  }
  // Files round their numbers, and a NaN fails each of these tests.
  if (change > 0.003F && change < 100 && glm::determinant(matrix) > 1e-3F) return matrix;
  return std::nullopt;
}

}  // namespace

std::optional<mat3> rec709From(const Chromaticities& space, vec2 neutral) {
  return conversion(xyzFromRgb(space), whiteOf(neutral));
}

std::optional<mat3> rec709FromProfile(std::string_view profile) {
  constexpr std::size_t kHeaderSize = 128;
  BinaryReader tags(profile, std::endian::big);
  mat3 xyzFromSpace(0);
  for (std::uint32_t left = tags.seek(kHeaderSize).u32(); left > 0 && !tags.ranOut(); --left) {
    const std::string_view name = tags.take(4);
    BinaryReader value(profile, std::endian::big);
    value.seek(tags.u32()).take(8);  // Past the name of its type.
    tags.u32();                      // Its size.
    if (name != "rXYZ" && name != "gXYZ" && name != "bXYZ") continue;
    vec3& primary = xyzFromSpace[static_cast<int>(std::string_view("rgb").find(name[0]))];
    for (int row = 0; row < 3; ++row) primary[row] = static_cast<float>(value.i32()) / 65536;
  }
  return conversion(xyzFromSpace, xyzFromSpace * vec3(1));
}

}  // namespace mirrorball
