// mirrorball bake IN -o DIR: the maps of image-based lighting, made by the renderer's own passes.
#pragma once

#include <string>

#include "platform/native/disk_host.hpp"

namespace mirrorball {

Result<> runBake(const Startup& startup, const std::string& folder);

}  // namespace mirrorball
