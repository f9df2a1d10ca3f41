// Fetches the sky, models and maps that a scene file names.
#pragma once

#include <string>
#include <vector>

#include "io/files/file_finder.hpp"

namespace mirrorball {

/// Paths are relative to the file at `path`. Each file is loaded once and shared.
Result<> resolveScene(FileFinder& finder, Scene& scene, const std::string& path,
                      std::vector<std::string>& warnings);

}  // namespace mirrorball
