// The headings that the settings panel and the reference page sort the table under.
#pragma once

#include <span>
#include <vector>

#include "scene/settings/settings.hpp"

namespace mirrorball {

struct SettingGroup {
  const char* title = "";
  std::vector<const SettingInfo*> settings;
};

/// Every setting is in exactly one group, chosen by the start of its name.
std::span<const SettingGroup> settingGroups();

}  // namespace mirrorball
