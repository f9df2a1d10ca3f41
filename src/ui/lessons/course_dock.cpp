#include "ui/lessons/course_dock.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "course/lesson.hpp"
#include "ui/lessons/lesson_typesetter.hpp"
#include "ui/widgets/setting_control.hpp"
#include "ui/widgets/widgets.hpp"

namespace mirrorball::ui {
namespace {

constexpr int kLessonCount = static_cast<int>(kLessonNames.size());

/// -1 for a lesson that is not part of the course, or none.
int lessonIndex(const App& app) {
  if (app.document().lesson == nullptr) return -1;
  const auto found = std::ranges::find(kLessonNames, app.document().lesson->name);
  return found == kLessonNames.end() ? -1 : static_cast<int>(found - kLessonNames.begin());
}

}  // namespace

void turnLesson(App& app, int step) {
  const int index = lessonIndex(app) + step;
  if (index >= 0 && index < kLessonCount)
    app.loader.open({.lesson = std::string(kLessonNames[index])});
}

void drawCourseDock(App& app) {
  const Lesson& lesson = *app.document().lesson;
  int step = 0;
  if (const int index = lessonIndex(app); index >= 0) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("Lesson %d of %d", index + 1, kLessonCount);
    ImGui::SameLine(ImGui::GetContentRegionMax().x - em(3.4F));
    if (iconButton("previous", Icon::Left, "The lesson before (Page Up)")) step = -1;
    ImGui::SameLine(0, 0);
    if (iconButton("next", Icon::Right, "The next lesson (Page Down)")) step = 1;
  }

  // The controls stay in reach below the text, if that leaves enough of it.
  const float controls =
      static_cast<float>(lesson.controls.size()) * ImGui::GetFrameHeightWithSpacing() + em(0.6F);
  const bool pinned = ImGui::GetContentRegionAvail().y > controls + em(16);
  ImGui::PushID(lesson.name.c_str());
  if (pinned) ImGui::BeginChild("text", {0, -controls}, 0, ImGuiWindowFlags_NavFlattened);
  if (ImGui::IsWindowAppearing()) ImGui::SetScrollY(0);
  const std::optional<std::string> link = drawLessonText(lesson);
  if (pinned) ImGui::EndChild();
  ImGui::Separator();
  for (const std::string& name : lesson.controls) {
    if (const auto info = findSetting(name)) settingControl(app, **info);
  }
  ImGui::PopID();

  // Last, since these may replace the lesson.
  if (step != 0) turnLesson(app, step);
  if (!link) return;
  if (const Result<> followed = app.loader.followLink(*link); !followed)
    app.messages.fail(followed.error());
}

}  // namespace mirrorball::ui
