// A lesson's text in the native window. The page shows the same tree as HTML instead.
#pragma once

#include <optional>
#include <string>

#include "course/lesson.hpp"

namespace mirrorball::ui {

/// Fills the width of the current Dear ImGui window with the title, text and formulas. Returns the
/// query, "key=value&...", of a link that was chosen.
std::optional<std::string> drawLessonText(const Lesson& lesson);

}  // namespace mirrorball::ui
