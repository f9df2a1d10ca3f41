// The layout of the tracers' tables, as C++.
#pragma once

namespace mirrorball {
#include "trace/layout.glsl"
}  // namespace mirrorball
