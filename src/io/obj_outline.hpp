// A quick first pass over an OBJ file. It counts, so that limits are checked and memory is taken
// once; it refuses what tinyobjloader would misread in silence; and it picks out the statements
// that tinyobjloader's streaming interface drops or garbles.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace mirrorball {

struct ObjSection {
  enum class Kind : std::uint8_t { Geometry, Library, Material, Smoothing };

  Kind kind = Kind::Geometry;
  /// Whole lines of geometry, or what follows mtllib, usemtl or s.
  std::string_view text;
  std::size_t firstLine = 0;
};

struct ObjOutline {
  std::vector<ObjSection> sections;
  /// Lines that were continued with a backslash, joined. Sections point into these too.
  std::deque<std::string> joinedLines;
  std::size_t positions = 0;
  std::size_t uvs = 0;
  std::size_t normals = 0;
  std::size_t triangles = 0;
};

/// The text without its byte-order mark, or why it is not text that can be read.
Result<std::string_view> plainText(const std::string& path, std::string_view bytes);

/// The outline points into `text`.
Result<ObjOutline> outlineObj(const std::string& path, std::string_view text);

Error errorAtLine(const std::string& path, std::size_t line, std::string_view cause);

}  // namespace mirrorball
