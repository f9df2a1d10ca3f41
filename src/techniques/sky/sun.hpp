// Takes a sky's strongest source out of its distant lights, so that it can cast shadows.
#pragma once

#include <optional>

#include "render/lighting.hpp"

namespace mirrorball {

/// Nothing if no source is strong enough, beside the smooth sky of this mean luminance, for its
/// shadow to show.
std::optional<Sun> takeSun(DistantLights& lights, float smoothMean);

}  // namespace mirrorball
