// What the renderer takes on trust from any model that has loaded.
#pragma once

#include <string>

#include "scene/graph/model.hpp"

namespace mirrorball::test {

/// Empty if the model keeps them all. It also plays each clip.
std::string brokenPromise(const Model& model);

}  // namespace mirrorball::test
