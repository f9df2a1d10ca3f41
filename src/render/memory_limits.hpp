// How large the renderer lets its own textures grow.
#pragma once

#include <limits>

#include "core/math.hpp"

namespace mirrorball {

/// A half-float cube map with mips takes 64 bytes for each texel of one face.
struct MemoryLimits {
  int generatedSkyFace = 1536;
  int loadedSkyFace = 2048;
  ivec2 probeAtlas{3072, 2048};
  /// Multisampling takes 32 bytes for each pixel. A larger picture's edges are smoothed afterwards.
  int multisampledPixels = std::numeric_limits<int>::max();
  /// Of all the materials' maps. With its mips a texel takes a little over 5 bytes.
  int mapTexels = 96 << 20;
  /// The path tracer takes 48 bytes for each pixel. A larger picture is traced smaller and
  /// stretched. Glossy reflections take an eighth as many pixels.
  int tracedPixels = 9 << 20;

  bool operator==(const MemoryLimits&) const = default;

  /// A phone's browser ends a page that takes much, so there one demo stays within 96 MB.
  static MemoryLimits handheld() { return {512, 704, {1024, 640}, 700'000, 6 << 20, 500'000}; }
};

}  // namespace mirrorball
