// The moves that a camera can make. Angles are in radians, and screen offsets in picture heights,
// right and down.
#pragma once

#include "scene/graph/camera.hpp"

namespace mirrorball {

/// Swings the position about the target, as if the scene were dragged. It stops short of the poles.
Camera orbited(Camera camera, vec2 angles);
/// Swings the target about the position, as if the sky were dragged.
Camera turned(Camera camera, vec2 angles);
/// Multiplies the distance to the target.
Camera dollied(Camera camera, float factor);
/// Slides so that what lies at the target's depth follows the offset.
Camera panned(Camera camera, vec2 offset);
/// Moves right, up and forward, in units of the distance to the target.
Camera flown(Camera camera, vec3 offset);

/// On a portrait screen, widens the field of view to show what a square picture would.
Camera framedFor(Camera camera, float aspect);

/// Finite, looking somewhere, and with a field of view that a pinhole can have.
bool isUsable(const Camera& camera);

}  // namespace mirrorball
