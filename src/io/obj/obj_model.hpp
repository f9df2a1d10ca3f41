// An OBJ file with its MTL files and textures, as a Model. Only the geometry must be sound:
// whatever else is missing or broken becomes a warning, and the model still shows.
#pragma once

#include <string>
#include <vector>

#include "io/files/file_finder.hpp"

namespace mirrorball {

Result<Model> loadObj(FileFinder& finder, OpenedFile file, std::vector<std::string>& warnings);

}  // namespace mirrorball
