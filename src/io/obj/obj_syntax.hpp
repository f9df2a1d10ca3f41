// Whether a statement's arguments are well formed. tinyobjloader does not check: it reads "1-2" as
// 1, "1e" as 0, and "1/1/1/2" as two corners.
#pragma once

#include <string_view>

namespace mirrorball {

/// Each word is like 1, -.5 or 2.5e+3.
bool areNumbers(std::string_view words);
/// Each word is like 1, 1/2, 1//3 or 1/2/3, with or without signs.
bool areCorners(std::string_view words);
/// One has ten digits or more, and so could wrap round to a valid index as an int.
bool hasHugeNumber(std::string_view words);

}  // namespace mirrorball
