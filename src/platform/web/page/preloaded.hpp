// Loading without the worker, which most lessons and the default page never have to download.
#pragma once

#include <optional>

#include "io/loading/load_request.hpp"

namespace mirrorball::web {

/// Nothing if it needs a file that is not preloaded, or is at fault: the worker's loader
/// then fetches the one or words the other.
std::optional<Loaded> loadPreloaded(const LoadRequest& request);

}  // namespace mirrorball::web
