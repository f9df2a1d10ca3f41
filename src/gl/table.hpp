// An array of vec4 for shaders. WebGL2 has no storage buffers, so it is a float texture, which
// shaders/lib/table.glsl reads.
#pragma once

#include <cstddef>
#include <vector>

#include "gl/texture.hpp"

namespace mirrorball::gl {

class Table {
 public:
  static constexpr int kWidth = 4096;

  /// Sends `entries` from index `first` on.
  void upload(std::size_t first = 0) {
    const auto count = static_cast<int>(entries.size());
    const ivec2 size(glm::clamp(count, 1, kWidth), glm::max((count + kWidth - 1) / kWidth, 1));
    if (texture_.ensure({.format = kRgba32f, .size = size, .filter = Filter::Nearest})) first = 0;
    entries.resize(static_cast<std::size_t>(size.x) * size.y);
    const std::size_t firstRow = first / kWidth;
    texture_.uploadRows(&entries[firstRow * kWidth], static_cast<int>(firstRow),
                        size.y - static_cast<int>(firstRow));
    entries.resize(count);
  }

  const Texture& texture() const { return texture_; }

  std::vector<vec4> entries;

 private:
  Texture texture_;
};

}  // namespace mirrorball::gl
