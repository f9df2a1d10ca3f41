// The bar at the foot of the picture: playback, the panels and the menu.
#pragma once

#include <array>
#include <optional>

#include "app/app.hpp"
#include "app/controls.hpp"

namespace mirrorball::ui {

/// In the order of UiPanel.
inline constexpr std::array<const char*, 5> kPanelTitles{"", "Settings", "Scene", "Inspector",
                                                         "Shaders"};

/// Opens the panel, or closes it if it is open.
void togglePanel(App& app, UiPanel panel);

/// A window has the lessons and the shader editor too. If the user asks for a picture, it sets
/// `wantedPicture` to a slide's size or to 0. That must wait until the interface is drawn, since a
/// snapshot ends the life of the previews.
void drawToolbar(App& app, Controls controls, bool inWindow, std::optional<ivec2>& wantedPicture);

}  // namespace mirrorball::ui
