// The scans that see every byte of a large text. They take eight bytes at a time as one integer,
// whose lowest byte is the first, and mark bytes by setting their top bits.
// Reference: Warren, "Hacker's Delight", second edition, section 6-1.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace mirrorball {

static_assert(std::endian::native == std::endian::little);

inline constexpr std::uint64_t kEveryByte = 0x0101010101010101;
inline constexpr std::uint64_t kTopBits = 0x80 * kEveryByte;

inline bool isBlank(char letter) { return letter == ' ' || letter == '\t'; }

inline std::uint64_t eightBytesAt(const char* at) {
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, at, sizeof bytes);
  return bytes;
}

/// How many bytes come before the first that is marked: 8 if none is.
inline std::size_t bytesBefore(std::uint64_t marks) { return std::countr_zero(marks) / 8U; }

/// Up to the first LF or CR, or else the end.
inline std::size_t lineLength(std::string_view text) {
  const auto endsLine = [&](std::size_t at) { return text[at] == '\n' || text[at] == '\r'; };
  std::size_t at = 0;
  for (; at + 8 <= text.size(); at += 8) {
    // Subtracting marks the bytes up to CR, of which tabs are the only other common ones.
    const std::uint64_t bytes = eightBytesAt(&text[at]);
    std::uint64_t marks = (bytes - ('\r' + 1) * kEveryByte) & ~bytes & kTopBits;
    for (; marks != 0; marks &= marks - 1) {
      if (endsLine(at + bytesBefore(marks))) return at + bytesBefore(marks);
    }
  }
  while (at < text.size() && !endsLine(at)) ++at;
  return at;
}

/// Removes a line from the front of `text`, with its LF, CRLF or CR, and gives it without.
inline std::string_view takeLine(std::string_view& text) {
  const std::string_view line(text.data(), lineLength(text));
  text.remove_prefix(line.size());
  if (!text.empty() && text.front() == '\r') text.remove_prefix(1);
  if (!text.empty() && text.front() == '\n') text.remove_prefix(1);
  return line;
}

/// How many times a space or tab in ASCII text is followed by something else.
inline std::size_t countWordsAfterBlanks(std::string_view text) {
  const auto markPrintable = [&](std::size_t at) {
    return (eightBytesAt(&text[at]) + (0x7F - ' ') * kEveryByte) & kTopBits;
  };
  std::size_t words = 0;
  std::size_t at = 0;
  for (; at + 8 < text.size(); at += 8) {
    const std::uint64_t starts = ~markPrintable(at) & markPrintable(at + 1);
    words += (starts >> 7U) * kEveryByte >> 56U;  // Multiplying sums the bytes in the top one.
  }
  for (; at + 1 < text.size(); ++at) words += text[at] <= ' ' && text[at + 1] > ' ' ? 1 : 0;
  return words;
}

}  // namespace mirrorball
