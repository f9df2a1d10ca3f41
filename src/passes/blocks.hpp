// The uniform blocks and constants that the shaders use, as C++.
#pragma once

#include "core/math.hpp"

namespace mirrorball {
#include "shared/blocks.glsl"
#undef BLOCK
#undef CONSTANT
#undef ALIGNED
}  // namespace mirrorball
