#include "platform/native/settings_reference.hpp"

#include <string>

#include "app/setting_groups.hpp"
#include "core/text.hpp"

namespace mirrorball {
namespace {

constexpr const char* kIntroduction = R"(# Settings

The same names serve `--set`, a scene's `settings`, links, the element and the panels. A scene's
values override the defaults, a lesson's the scene's, and the user's all of them.

This page is made from the table in `src/scene/settings/*_settings.def`:
`build/native/mirrorball settings > docs/settings.md`.
)";

std::string valuesOf(const SettingInfo& info) {
  if (info.type == SettingType::Switch) return "`true`, `false`";
  if (info.type != SettingType::Choice) {
    return (info.type == SettingType::Integer ? "whole, " : "") + numberText(info.min) + " to " +
           numberText(info.max);
  }
  std::string values;
  for (const std::string& choice : info.choices) {
    values.append(values.empty() ? "`" : ", `").append(choice).append("`");
  }
  return values;
}

}  // namespace

std::string settingsReference() {
  std::string text = kIntroduction;
  for (const SettingGroup& group : settingGroups()) {
    text.append("\n## ").append(group.title);
    text.append("\n\n| Name | Default | Values | Meaning |\n|---|---|---|---|\n");
    for (const SettingInfo* info : group.settings) {
      text.append("| `").append(info->name).append("` | `").append(info->text({})).append("` | ");
      text.append(valuesOf(*info)).append(" | ").append(info->label).append(". ");
      text.append(info->help).append(" |\n");
    }
  }
  return text;
}

}  // namespace mirrorball
