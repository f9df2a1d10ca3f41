// mirrorball info FILE [--json]
#pragma once

#include <string>

#include "io/loading/load.hpp"

namespace mirrorball {

/// The text for standard output.
Result<std::string> runInfo(const std::string& file, bool asJson, const LoadOptions& options);

}  // namespace mirrorball
