// Saved changes name a scene's objects by number, and say how many there were. Where a built-in
// scene has changed since, this leads them to what they were made to.
#pragma once

#include <string_view>

#include "course/link.hpp"

namespace mirrorball {

/// `scene` is the name of the one that the link opens, itself or by its lesson.
void migrateEdits(Link& link, std::string_view scene);

}  // namespace mirrorball
