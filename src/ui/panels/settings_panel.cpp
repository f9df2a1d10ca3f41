#include "ui/panels/settings_panel.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cctype>
#include <cfloat>
#include <string_view>

#include "app/setting_groups.hpp"
#include "ui/widgets/setting_control.hpp"
#include "ui/widgets/widgets.hpp"

namespace mirrorball::ui {
namespace {

bool mentions(std::string_view words, std::string_view wanted) {
  const auto same = [](unsigned char a, unsigned char b) {
    return std::tolower(a) == std::tolower(b);
  };
  return std::search(words.begin(), words.end(), wanted.begin(), wanted.end(), same) != words.end();
}

}  // namespace

void SettingsPanel::draw(App& app) {
  ImGui::SetNextItemWidth(-FLT_MIN);
  ImGui::InputTextWithHint("##search", "Search", &search_);
  if (search_.empty()) {
    for (const SettingGroup& group : settingGroups()) {
      if (!section(group.title, &group == settingGroups().data())) continue;
      for (const SettingInfo* info : group.settings) settingControl(app, *info);
    }
    return;
  }
  bool found = false;
  for (const SettingInfo& info : settingsTable()) {
    if (mentions(info.name, search_) || mentions(info.label, search_) ||
        mentions(info.help, search_)) {
      settingControl(app, info);
      found = true;
    }
  }
  if (!found) note("No setting mentions that.");
}

}  // namespace mirrorball::ui
