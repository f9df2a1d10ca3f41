// A survey gives its vertices in map coordinates, millions of metres from zero, where a float can
// only step by half a metre. Such a model is read again, in doubles, about an origin of its own.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "io/obj/obj_geometry.hpp"
#include "io/obj/obj_statements.hpp"

namespace mirrorball {

/// The middle of the triangles, if they lie far from zero for their size.
std::optional<vec3> farOrigin(const ObjGeometry& geometry);

/// The third pass, which only a far model needs. It replaces the positions by their offsets from
/// the geometry's origin.
class OffsetReader {
 public:
  OffsetReader(const std::string& path, ObjGeometry& geometry) : path_(path), geometry_(geometry) {}

  Result<> readPiece(ObjStatements& statements);

 private:
  const std::string& path_;
  ObjGeometry& geometry_;
  std::size_t count_ = 0;
};

}  // namespace mirrorball
