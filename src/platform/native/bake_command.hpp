// mirrorball bake IN -o DIR: the maps of image-based lighting, made by the renderer's own passes.
#pragma once

#include <string>

#include "io/export/bake_export.hpp"
#include "platform/native/disk_host.hpp"

namespace mirrorball {

/// `size` is that of the prefiltered map's faces, or 0 for the renderer's own.
Result<> runBake(const Startup& startup, const std::string& folder, BakeFormat format, int size);

}  // namespace mirrorball
