// The inputs for one object or light, and the arrows that move an object in the picture.
#pragma once

#include <array>

#include "app/app.hpp"

namespace mirrorball::ui {

inline constexpr std::array<const char*, 4> kShapeNames{"sphere", "box", "plane", "torus"};

/// Each is true if it made a change.
bool editObject(Object& object);
bool editLight(Light& light);

/// Outlines the object, with a handle for each of the world's axes.
void drawMoveHandles(App& app, int index);

}  // namespace mirrorball::ui
