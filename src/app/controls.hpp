// Which controls are drawn over the picture: the element's `controls` attribute.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/result.hpp"

namespace mirrorball {

/// A lesson has the toolbar while it is pointed at; Full has it always, with the panels.
enum class Controls : std::uint8_t { Lesson, Full, None };

/// "lesson" or nothing, "full", "none", or settings' names between commas. A page shows such a list
/// in HTML, so its names are checked and it gives None.
Result<Controls> parseControls(std::string_view text);

}  // namespace mirrorball
