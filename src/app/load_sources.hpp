// What a host does with the sources that the application asks for, given its way to read files.
#pragma once

#include "app/host.hpp"
#include "io/load.hpp"

namespace mirrorball {

Result<Loaded> loadSources(Files& files, const Sources& sources, const LoadOptions& options);

/// Where both have a scene or a sky, the later one stays.
void addLoaded(Loaded& loaded, Loaded more);

}  // namespace mirrorball
