#include "io/obj/obj_origin.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/bounds.hpp"
#include "io/files/decimal.hpp"
#include "io/files/paths.hpp"

namespace mirrorball {

std::optional<vec3> farOrigin(const ObjGeometry& geometry) {
  // Nearer than this many times its size, a model keeps 18 of a float's 24 bits.
  constexpr float kFar = 64;
  const float distance = maxComponent(glm::abs(geometry.positions[geometry.positionAt[0]]));
  Bounds bounds;
  for (const std::uint32_t index : geometry.positionAt) {
    bounds.add(geometry.positions[index]);
    // An ordinary model shows itself within its first few triangles.
    if (kFar * maxComponent(bounds.size()) >= distance) return std::nullopt;
  }
  return bounds.center();
}

[[gnu::noinline]] Result<> OffsetReader::readPiece(ObjStatements& statements) {
  while (statements.hasNext()) {
    const ObjStatement statement = statements.next();
    if (statement.keyword != "v") continue;
    std::string_view rest = statement.arguments;
    for (int axis = 0; axis < 3; ++axis) {
      const std::optional<double> number = takeDecimal(rest);
      if (!number || count_ == geometry_.positions.size()) {
        return errorIn(path_, "it changed while it was being read");
      }
      geometry_.positions[count_][axis] = static_cast<float>(*number - geometry_.origin[axis]);
    }
    ++count_;
  }
  return {};
}

}  // namespace mirrorball
