// The control for a row of the settings table: its label, its help and the input that suits it.
#pragma once

#include "app/app.hpp"

namespace mirrorball::ui {

/// A changed setting's label is coloured, and a double click on it takes the change back.
void settingControl(App& app, const SettingInfo& info);

/// For a control that worked on a copy of the settings.
void adjustSettings(App& app, const Settings& copy);

}  // namespace mirrorball::ui
