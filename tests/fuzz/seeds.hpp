// The fuzzer's starting inputs: one sound example of each kind of file.
#pragma once

#include <string>
#include <string_view>

#include "support/io_fixtures.hpp"

namespace mirrorball::test {

/// Starts each file of an input. The file's name and a line feed follow.
inline constexpr std::string_view kFileMark = "\n@@";

/// Does nothing if `folder` is a file, as when one finding is run again.
void writeSeeds(const std::string& folder);

}  // namespace mirrorball::test
