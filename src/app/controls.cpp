#include "app/controls.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

#include "core/text.hpp"
#include "scene/settings/settings.hpp"

namespace mirrorball {

Result<Controls> parseControls(std::string_view text) {
  if (text.empty() || text == "lesson") return Controls::Lesson;
  if (text == "full") return Controls::Full;
  if (text == "none") return Controls::None;

  constexpr std::array<std::string_view, 3> kChoices{"lesson", "full", "none"};
  constexpr std::string_view kSeparators = ", \t\r\n";
  std::size_t start = text.find_first_not_of(kSeparators);
  while (start != std::string_view::npos) {
    const std::size_t end = std::min(text.find_first_of(kSeparators, start), text.size());
    const Result<const SettingInfo*> info = findSetting(text.substr(start, end - start));
    if (!info && isNearMiss(text, kChoices))
      return unknownName("value of controls", text, kChoices);
    if (!info) return failure("controls: " + info.error().message);
    start = text.find_first_not_of(kSeparators, end);
  }
  return Controls::None;
}

}  // namespace mirrorball
