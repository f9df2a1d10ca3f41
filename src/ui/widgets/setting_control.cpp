#include "ui/widgets/setting_control.hpp"

#include <cstddef>

#include "ui/widgets/number_input.hpp"
#include "ui/widgets/widgets.hpp"

namespace mirrorball::ui {
namespace {

bool choiceInput(double& value, const SettingInfo& info) {
  const auto chosen = static_cast<std::size_t>(value);
  if (!beginChooser("##choice", info.choices[chosen].c_str())) return false;
  for (std::size_t i = 0; i < info.choices.size(); ++i) {
    if (option(info.choices[i].c_str(), i == chosen)) value = static_cast<double>(i);
  }
  ImGui::EndCombo();
  return value != static_cast<double>(chosen);
}

}  // namespace

void adjustSettings(App& app, const Settings& copy) {
  if (copy == app.settings()) return;
  for (const SettingInfo& info : settingsTable()) {
    if (info.get(copy) == info.get(app.settings())) continue;
    Command adjust = command::adjust(info, info.get(copy));
    adjust.gesture = "diagram";  // One drag may change several.
    app.run(adjust);
  }
}

void settingControl(App& app, const SettingInfo& info) {
  double value = info.get(app.settings());
  const double base = info.get(app.document().settings.base());
  ImGui::PushID(&info);
  rowLabel(info.label, value != base ? palette().accent : 0);
  tooltip(info.help, info.name);
  if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    app.run(command::adjust(info, base));
  }

  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
  if (info.type == SettingType::Switch) {
    bool on = value != 0;
    if (toggle("switch", on)) app.run(command::adjust(info, on ? 1 : 0));
  } else if (info.type == SettingType::Choice
                 ? choiceInput(value, info)
                 : numberInput(value, info.min, info.max, info.type == SettingType::Integer)) {
    app.run(command::adjust(info, value));
  }
  ImGui::PopID();
}

}  // namespace mirrorball::ui
