// The constants that the shaders use, as C++.
#pragma once

namespace mirrorball {
#include "render/constants.glsl"
}  // namespace mirrorball
