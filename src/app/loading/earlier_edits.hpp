// Saved changes name a scene's objects by number, and say how many there were. Where a built-in
// scene has changed since, this leads them to what they were made to.
#pragma once

#include "course/lesson.hpp"
#include "course/link.hpp"

namespace mirrorball {

/// `lesson` is the link's, if it has one.
void migrateEdits(Link& link, const Lesson* lesson);

}  // namespace mirrorball
