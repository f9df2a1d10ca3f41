// Changes to an object that take more than setting a field.
#pragma once

#include <optional>

#include "scene/scene.hpp"

namespace mirrorball {

/// With no type, a model gets its own materials back. A new mirror or glass is clear and polished,
/// and what the object was made of before comes back with any other type.
void setMaterialType(Object& object, std::optional<MaterialType> type);

/// Moves a new object to the nearest place, up or along `sideways`, where it is inside no other.
void moveClear(Object& object, const Scene& scene, vec3 sideways, double time);

}  // namespace mirrorball
