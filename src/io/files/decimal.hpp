// Decimal numbers as doubles. The page's C++ library has no std::from_chars for them, and its
// strtod is far too slow for millions of vertices.
#pragma once

#include <optional>
#include <string_view>

namespace mirrorball {

/// Takes blanks and then a number like 1, -.5 or 2.5e+3 from the start of `text`. It is right to 15
/// digits.
std::optional<double> takeDecimal(std::string_view& text);

}  // namespace mirrorball
