// A model of any format, by its name or else by its first bytes.
#pragma once

#include <string>
#include <vector>

#include "io/files/file_finder.hpp"

namespace mirrorball {

Result<Model> loadModel(FileFinder& finder, OpenedFile file, std::vector<std::string>& warnings);

}  // namespace mirrorball
