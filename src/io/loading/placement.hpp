// Putting what was loaded into the scene on show.
#pragma once

#include "io/loading/load.hpp"

namespace mirrorball {

/// A loaded scene replaces `scene`, and a sky its sky. Models are centred, scaled to fit and stood
/// beside the first object, which reflects them, and the camera turns to show them all. A scene
/// that came with the models keeps the camera that its author chose.
void applyLoaded(Scene& scene, const Loaded& loaded, bool cameWithScene = false);

}  // namespace mirrorball
