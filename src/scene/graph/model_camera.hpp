// Looking through one of a model's own cameras.
#pragma once

#include "scene/scene.hpp"

namespace mirrorball {

/// The view in the world at a time. Its target is level with the model's middle, for orbiting.
/// A Camera is upright, so any roll is lost.
Camera cameraOf(const Object& object, const ModelCamera& camera, double time);

}  // namespace mirrorball
