// A material as a scene file gives it. Its maps appear only by name.
#pragma once

#include <string>

#include "scene/file/json.hpp"
#include "scene/material/material.hpp"

namespace mirrorball {

Material readMaterial(Json json);
std::string writeMaterial(const Material& material);

}  // namespace mirrorball
