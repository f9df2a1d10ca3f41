// Which controls a demo offers: the element's `controls` attribute.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "scene/settings.hpp"

namespace mirrorball {

struct Controls {
  enum class Kind : std::uint8_t { Lesson, Full, None, List };

  Kind kind = Kind::Lesson;
  std::vector<const SettingInfo*> list;
};

/// "lesson" or nothing, "full", "none", or settings' names between commas.
Result<Controls> parseControls(std::string_view text);

}  // namespace mirrorball
