// What the last frame did, for the inspector, the benchmarks and the tests that guard counts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/math.hpp"
#include "gl/pass_state.hpp"
#include "gl/variant.hpp"

namespace mirrorball::gl {

struct UniformRecord {
  std::string name;
  std::string value;
};

struct BufferRecord {
  const char* name = "";
  const char* type = "";
  std::size_t count = 0;
  std::size_t bytes = 0;
  std::string firstValues;
};

struct PassRecord {
  const char* label = "";
  PassState state;
  ivec2 size{0};
  int draws = 0;
  std::int64_t triangles = 0;
  // The rest is filled only in an inspected frame.
  double milliseconds = 0;
  Variant shader;  ///< Of the last draw, as are the uniforms and the buffers.
  std::vector<BufferRecord> buffers;
  std::vector<UniformRecord> uniforms;
};

struct FrameLog {
  /// In order. Consecutive passes with one label, such as a probe's faces, share a record.
  std::vector<PassRecord> passes;
  int probeFaces = 0;
  int shadowFaces = 0;
  /// The path tracer's samples for each pixel so far, or -1 if it is not in use.
  int pathSamples = -1;
};

}  // namespace mirrorball::gl
