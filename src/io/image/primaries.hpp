// From another space's linear RGB to Rec. 709, the renderer's. The same three numbers mean a more
// saturated colour where the primaries lie further apart, as those of ACES and Display P3 do.
// References: SMPTE RP 177; ICC.1, annex E, for the Bradford adaptation.
#pragma once

#include <optional>
#include <string_view>

#include "core/math.hpp"

namespace mirrorball {

inline constexpr vec2 kD65{0.3127F, 0.3290F};

/// As CIE x and y. The defaults are Rec. 709's.
struct Chromaticities {
  vec2 red{0.64F, 0.33F};
  vec2 green{0.30F, 0.60F};
  vec2 blue{0.15F, 0.06F};
  vec2 white = kD65;
};

/// The colour `neutral`, which is usually the space's white, becomes grey. Nothing if the space is
/// Rec. 709 already, or its numbers describe none.
std::optional<mat3> rec709From(const Chromaticities& space, vec2 neutral);

/// The same for the primaries of an ICC profile. Its curves are not read.
std::optional<mat3> rec709FromProfile(std::string_view profile);

}  // namespace mirrorball
