// Compiles tinyobjloader with faster versions of the four small functions that take most of its
// time. The C library's take longer to set up than a number takes to scan, and its own line reader
// appends one byte at a time. Declared in its namespace, these are found first.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <istream>
#include <streambuf>
#include <string>
#include <string_view>

#include "core/text_scan.hpp"

namespace tinyobj {

struct Tag {};

// The library's own line reader: see the macro below.
[[maybe_unused]] static std::istream& readLine(std::istream&, std::string&, Tag());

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

/// Opens up a stream's buffer. Ours always hold whole lines.
struct WholeBuffer : std::streambuf {
  static void takeLine(std::streambuf& buffer, std::string& line) {
    const char* const first = (buffer.*&WholeBuffer::gptr)();
    std::string_view rest(first, (buffer.*&WholeBuffer::egptr)());
    line = mirrorball::takeLine(rest);
    (buffer.*&WholeBuffer::gbump)(static_cast<int>(rest.data() - first));
  }
};

void readLine(std::istream& stream, std::string& line, Tag /*unused*/) {
  WholeBuffer::takeLine(*stream.rdbuf(), line);
}

}  // namespace
}  // namespace tinyobj

// In a call, Tag() is a value, which picks the function above. In the library's own definition it
// declares a parameter of function type, which makes that an overload that nothing calls.
// NOLINTNEXTLINE(readability-identifier-naming): the name is the library's.
#define safeGetline(stream, line) readLine(stream, line, Tag())
#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>
