// The files that ship with the program, named from the project's root: "shaders/lib/brdf.glsl",
// "assets/scenes/default.json". On the page they lie in the preloaded file system.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace mirrorball {

/// The folders to look in, in order. The platform calls this once.
void setAssetRoots(std::vector<std::string> folders);

/// Where the asset lies on disk.
Result<std::string> findAsset(std::string_view name);

/// The asset's bytes.
Result<std::string> readAsset(std::string_view name);

}  // namespace mirrorball
