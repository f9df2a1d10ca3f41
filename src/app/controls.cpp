#include "app/controls.hpp"

#include <algorithm>

namespace mirrorball {

Result<Controls> parseControls(std::string_view text) {
  if (text.empty() || text == "lesson") return Controls{Controls::Kind::Lesson};
  if (text == "full") return Controls{Controls::Kind::Full};
  if (text == "none") return Controls{Controls::Kind::None};

  constexpr std::string_view kSeparators = ", \t\r\n";
  Controls controls{Controls::Kind::List};
  std::size_t start = text.find_first_not_of(kSeparators);
  while (start != std::string_view::npos) {
    const std::size_t end = std::min(text.find_first_of(kSeparators, start), text.size());
    const Result<const SettingInfo*> info = findSetting(text.substr(start, end - start));
    if (!info) return Error{"controls: " + info.error().message};
    if (std::find(controls.list.begin(), controls.list.end(), *info) == controls.list.end()) {
      controls.list.push_back(*info);
    }
    start = text.find_first_not_of(kSeparators, end);
  }
  return controls;
}

}  // namespace mirrorball
