// Loading without the worker, which most lessons and the default page never have to download.
#pragma once

#include <optional>

#include "app/host.hpp"
#include "io/load.hpp"

namespace mirrorball::web {

/// Nothing if the sources need a file that is not preloaded, or are at fault: the worker's loader
/// then fetches the one or words the other.
std::optional<Loaded> loadPreloaded(const Sources& sources);

}  // namespace mirrorball::web
