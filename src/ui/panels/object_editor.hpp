// The inputs for one object or light.
#pragma once

#include <array>

#include "scene/scene.hpp"

namespace mirrorball::ui {

inline constexpr std::array<const char*, 4> kShapeNames{"sphere", "box", "plane", "torus"};

/// Its own, or else that of its file or shape.
const char* nameOf(const Object& object);

/// Each is true if it made a change.
bool editObject(Object& object);
bool editLight(Light& light);

}  // namespace mirrorball::ui
