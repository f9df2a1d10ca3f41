// Compiles tinyobjloader with three of the C library's functions replaced. It calls them several
// times for every number, and the general ones take longer to set up than a number takes to scan.
// Declared in its namespace, these are found first.
#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace tinyobj {
namespace {

/// Of the start of `text` whose letters are all in `set` (or, if not `kInside`, all outside it).
template <bool kInside, typename Literal>
std::size_t spanLength(const char* text, const Literal& set) {
  const char* at = text;
  for (;; ++at) {
    bool inside = false;
    for (std::size_t letter = 0; letter + 1 < sizeof set; ++letter) inside |= *at == set[letter];
    if (inside != kInside || *at == '\0') return static_cast<std::size_t>(at - text);
  }
}

std::size_t strspn(const char* text, const auto& set) { return spanLength<true>(text, set); }
std::size_t strcspn(const char* text, const auto& set) { return spanLength<false>(text, set); }

/// Also stops at the largest int, so that a huge index cannot wrap round to a valid one.
int atoi(const char* text) {
  const bool negative = *text == '-';
  if (negative || *text == '+') ++text;
  std::int64_t number = 0;
  for (; *text >= '0' && *text <= '9'; ++text) {
    number = std::min<std::int64_t>(number * 10 + (*text - '0'), INT32_MAX);
  }
  return static_cast<int>(negative ? -number : number);
}

}  // namespace
}  // namespace tinyobj

#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>
