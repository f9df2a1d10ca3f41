// An array of vec4 or uvec4 for shaders. WebGL2 has no storage buffers, so it is a texture, which
// shaders/lib/table.glsl reads.
#pragma once

#include <algorithm>
#include <cstddef>
#include <type_traits>
#include <vector>

#include "gl/texture.hpp"

namespace mirrorball::gl {

template <typename Entry>
class TableOf {
 public:
  static constexpr int kWidth = 4096;

  /// Sends `entries` from index `first` on.
  void upload(std::size_t first = 0) {
    const auto count = static_cast<int>(entries.size());
    const ivec2 size(glm::clamp(count, 1, kWidth), glm::max((count + kWidth - 1) / kWidth, 1));
    const Format format = std::is_same_v<Entry, vec4> ? kRgba32f : kRgba32ui;
    if (texture_.ensure({.format = format, .size = size, .filter = Filter::Nearest})) first = 0;
    entries.resize(static_cast<std::size_t>(size.x) * size.y);
    const std::size_t firstRow = std::min(first, entries.size() - 1) / kWidth;
    texture_.uploadRows(&entries[firstRow * kWidth], static_cast<int>(firstRow),
                        size.y - static_cast<int>(firstRow));
    entries.resize(count);
  }

  const Texture& texture() const { return texture_; }

  std::vector<Entry> entries;

 private:
  Texture texture_;
};

using Table = TableOf<vec4>;

}  // namespace mirrorball::gl
