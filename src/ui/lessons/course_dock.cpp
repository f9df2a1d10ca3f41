#include "ui/lessons/course_dock.hpp"

#include <iterator>
#include <optional>
#include <string>
#include <utility>

#include "ui/panels/toolbar.hpp"
#include "ui/widgets/setting_control.hpp"
#include "ui/widgets/widgets.hpp"

namespace mirrorball::ui {
namespace {

/// -1 for a lesson that is not part of the course, or none.
int lessonIndex(const App& app) {
  const CourseEntry* found = app.course.find(app.document().lessonName());
  return found == nullptr ? -1 : static_cast<int>(found - app.course.lessons.data());
}

}  // namespace

void turnLesson(App& app, int step) {
  const int index = lessonIndex(app) + step;
  if (index >= 0 && index < std::ssize(app.course.lessons))
    app.loader.open({.lesson = app.course.lessons[index].name});
}

void CourseDock::draw(App& app) {
  if (std::exchange(shown_, app.document().lesson) != app.document().lesson) view_ = {};
  const Lesson& lesson = *app.document().lesson;
  int step = 0;
  if (const int index = lessonIndex(app); index >= 0) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("Lesson %d of %zu", index + 1, app.course.lessons.size());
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
  const std::optional<std::string> link = view_.draw(lesson);
  if (pinned) ImGui::EndChild();
  ImGui::Separator();
  for (const std::string& name : lesson.controls) {
    if (const auto info = findSetting(name)) settingControl(app, **info);
  }
  ImGui::PopID();

  if (std::exchange(view_.wantsEditor, false) && app.settings().uiPanel != UiPanel::Shaders)
    togglePanel(app, UiPanel::Shaders);
  // Last, since these may replace the lesson.
  if (step != 0) turnLesson(app, step);
  if (!link) return;
  if (const Result<> followed = app.loader.followLink(*link); !followed)
    app.messages.fail(followed.error());
}

}  // namespace mirrorball::ui
