// A Model as the text of an OBJ and an MTL file that load back the same.
#pragma once

#include <string>

#include "scene/graph/model.hpp"

namespace mirrorball {

/// `libraryName` is the MTL file's. The model came from OBJ, so a node can only move its parts.
std::string writeObj(const Model& model, const std::string& libraryName);

/// Maps are named by their sources.
std::string writeMtl(const Model& model);

}  // namespace mirrorball
