// mirrorball [FILE...]: the window. It sleeps while there is nothing new to draw.
#pragma once

#include "platform/native/disk_host.hpp"

namespace mirrorball {

/// Returns when the window is closed, or with the error if what it starts with cannot be loaded.
Result<> runWindow(const Startup& startup, ivec2 points);

}  // namespace mirrorball
