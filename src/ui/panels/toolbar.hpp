// The bar at the foot of the picture: playback, the panels and the menu.
#pragma once

#include <array>

#include "app/app.hpp"
#include "app/controls.hpp"

namespace mirrorball::ui {

/// In the order of UiPanel.
inline constexpr std::array<const char*, 5> kPanelTitles{"", "Settings", "Scene", "Inspector",
                                                         "Shaders"};

/// Opens the panel, or closes it if it is open.
void togglePanel(App& app, UiPanel panel);

/// A window has the lessons and the shader editor too. True if the user asks for the picture as a
/// file, which must wait until the interface is drawn: a snapshot ends the life of the previews.
[[nodiscard]] bool drawToolbar(App& app, Controls controls, bool inWindow);

}  // namespace mirrorball::ui
