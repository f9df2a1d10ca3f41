#include "app/document/document.hpp"

#include <string_view>

#include "course/lesson.hpp"

namespace mirrorball {

std::string_view Document::lessonName() const {
  return lesson ? std::string_view(lesson->name) : std::string_view();
}

const ShaderEdits& Document::shaderEdits() const {
  static const ShaderEdits none;
  if (homework) return homework->edits;
  const auto found = ownEdits->find(lessonName());
  return found != ownEdits->end() ? found->second : none;
}

void Document::showAsIn(const Link& link) {
  settings.forgetChanges();
  // A link's settings were checked when it was read.
  (void)settings.change(link.settings);

  Camera camera = link.camera.value_or(scene().camera);
  if (camera.fov == 0) camera.fov = scene().camera.fov;
  const Clock clock{link.time.value_or(scene().pausedAt.value_or(0)),
                    link.paused.value_or(prefersPaused || scene().pausedAt)};
  viewpoint = {camera, clock, link.explained};
  if (link.explainedOffset)
    viewpoint.explained = camera.rayThrough(*link.explainedOffset + 0.5F, 1);
}

}  // namespace mirrorball
