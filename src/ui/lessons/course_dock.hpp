// A lesson in the window: the way through the course, the lesson's controls and its text.
#pragma once

#include <memory>

#include "app/app.hpp"
#include "ui/lessons/lesson_view.hpp"

namespace mirrorball::ui {

/// It holds textures, so it must not outlive the GL context.
class CourseDock {
 public:
  /// Fills the current window.
  void draw(App& app);

 private:
  std::shared_ptr<const Lesson> shown_;
  LessonView view_;
};

/// Opens the course's next lesson, or with -1 the one before.
void turnLesson(App& app, int step);

}  // namespace mirrorball::ui
