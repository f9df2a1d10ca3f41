// What a host does with the sources that the application asks for, given its way to read files.
#pragma once

#include "app/host.hpp"
#include "io/load.hpp"

namespace mirrorball {

/// `own` goes on top: what came from files that the user gave beside the sources.
Result<Loaded> loadSources(Files& files, const Sources& sources, const LoadOptions& options,
                           Loaded own = {});

}  // namespace mirrorball
