// Labels that are made anew in every frame, and so are kept off the heap.
#pragma once

#include <array>
#include <string_view>

namespace mirrorball::ui {

struct Words {
  std::array<char, 80> letters{};

  const char* c_str() const { return letters.data(); }
  operator std::string_view() const { return letters.data(); }
};

/// As printf, with real minus signs. What does not fit is cut off.
Words formatted(const char* format, ...);

}  // namespace mirrorball::ui
