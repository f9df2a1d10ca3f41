// Putting what was loaded into the scene on show.
#pragma once

#include "io/load.hpp"

namespace mirrorball {

/// A loaded scene replaces `scene`, and a sky its sky. Models are centred, scaled to fit and stood
/// beside the first object, which reflects them; they replace the models placed that way before.
void applyLoaded(Scene& scene, const Loaded& loaded);

}  // namespace mirrorball
