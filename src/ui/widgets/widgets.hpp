// The parts that the panels are made of.
#pragma once

#include <span>
#include <string_view>

#include "ui/widgets/icons.hpp"

namespace mirrorball::ui {

/// A floating window that fits its contents, with its `pivot` (0 to 1) at `position`. Close it with
/// ImGui::End.
void beginCard(const char* id, vec2 position, vec2 pivot, float padding);
/// An invisible window that is one button. True while it is held.
bool handle(const char* id, vec2 corner, vec2 size, ImGuiMouseCursor cursor);
/// Makes the edges of a list's shapes one pixel soft, not one point.
void sharpen(ImDrawList& list);

void text(std::string_view words, ImU32 color = 0, ImFont* font = nullptr);
/// Dim and wrapped.
void note(std::string_view words);
/// For the last item.
void tooltip(std::string_view words, std::string_view code = {});
/// A heading that folds what follows it.
bool section(const char* title, bool openAtFirst = false);

bool iconButton(const char* id, Icon icon, const char* help);
/// A button with no frame until it is chosen.
bool tab(const char* label, bool chosen, vec2 size = vec2(0));
bool toggle(const char* id, bool& on);
/// A thin track with a knob, from 0 to 1. With `steps`, it has that many notches after the first.
bool slider(const char* id, float& share, float width, int steps = 0);
/// If true, add the options and call ImGui::EndCombo.
bool beginChooser(const char* id, const char* shown);
bool option(const char* label, bool chosen);
bool chooser(const char* id, int& index, std::span<const char* const> labels);

/// Writes a label, and leaves the rest of the line for the next item.
void rowLabel(std::string_view label, ImU32 color = 0);
bool switchRow(const char* label, bool& value);

}  // namespace mirrorball::ui
