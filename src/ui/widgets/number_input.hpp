// A slider with a field to type in. Each function is true if it changed the value.
#pragma once

namespace mirrorball::ui {

/// For the rest of the line.
bool numberInput(double& value, double low, double high, bool whole = false);

/// Call after a field for a number. Dear ImGui would select just the digits on one side of its
/// point.
void selectAllOnDoubleClick();

/// A whole line, with a label.
bool numberRow(const char* label, float& value, double low, double high, bool whole = false);

}  // namespace mirrorball::ui
