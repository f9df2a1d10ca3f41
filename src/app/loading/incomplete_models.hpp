// People drop an OBJ file alone, read that its MTL file is missing, and then drop that. Such a
// model is loaded again, with all the files that have come so far.
#pragma once

#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace mirrorball {

bool hasIncompleteModel(const Scene& scene);

/// The models, among the `earlier` files, that may have been waiting for one of these.
std::vector<std::string> modelsThatWant(const Scene& scene, const std::vector<std::string>& files,
                                        const std::vector<std::string>& earlier);

}  // namespace mirrorball
