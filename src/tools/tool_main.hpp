// What the programs that make assets share.
#pragma once

#include <stb_image_write.h>

#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

#include "core/math.hpp"
#include "core/result.hpp"

namespace mirrorball {

/// The exit status, after printing the error if there is one.
inline int exitStatus(const Result<>& done) {
  if (!done) (void)std::fprintf(stderr, "%s\n", done.error().message.c_str());
  return done ? 0 : 1;
}

/// Three bytes a texel. Above a quality of 90, colour keeps its full resolution.
inline std::string encodeJpeg(ivec2 size, const std::vector<std::uint8_t>& rgb, int quality) {
  std::string file;
  const auto append = [](void* to, void* data, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), count);
  };
  stbi_write_jpg_to_func(append, &file, size.x, size.y, 3, rgb.data(), quality);
  return file;
}

/// From 0 to 1, and the same on every machine.
inline float randomAt(ivec2 cell, int seed) {
  std::uint32_t bits = 0;
  for (const int part : {cell.x, cell.y, seed, 0}) {
    bits = (bits + static_cast<std::uint32_t>(part) + 1) * 0x9E3779B1U;
    bits ^= bits >> 15U;
  }
  return static_cast<float>(bits >> 8U) / (1U << 24U);
}

}  // namespace mirrorball
