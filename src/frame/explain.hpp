// Explains one pixel of a reflector. The CPU finds the surface; the direction that is sampled
// comes from the real shader, so it stays true when that is edited.
#pragma once

#include <optional>

#include "frame/frame.hpp"

namespace mirrorball {

std::optional<Explanation> explainPixel(Frame& frame, const FrameRequest& request, vec2 point);

}  // namespace mirrorball
