#include "ui/shader_editor.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/lesson.hpp"
#include "ui/widgets.hpp"
#include "ui/words.hpp"

namespace mirrorball::ui {
namespace {

constexpr double kTypingPause = 0.5;

/// The line of `path` that the error names first, or 0.
int errorLine(const std::string& error, const std::string& path) {
  const std::size_t at = error.find(path);
  if (at == std::string::npos || error[at + path.size()] != ':') return 0;
  return static_cast<int>(std::strtol(error.c_str() + at + path.size() + 1, nullptr, 10));
}

const std::string* starterFor(const App& app, const std::string& path) {
  if (app.lesson() == nullptr) return nullptr;
  const auto starter = app.lesson()->starters.find(path);
  return starter == app.lesson()->starters.end() ? nullptr : &starter->second;
}

}  // namespace

void ShaderEditor::flush(App& app, bool now) {
  if (!typedAt_) return;
  app.invalidate();
  if (!now && ImGui::GetTime() < *typedAt_ + kTypingPause) return;
  typedAt_.reset();
  app.editShader(path_, text_ == shipped_ ? std::nullopt : std::optional(text_));
}

void ShaderEditor::show(App& app, const std::string& path) {
  flush(app, true);
  if (path != path_) replaced_.clear();
  path_ = path;
  reread();
}

void ShaderEditor::reread() {
  const Result<std::string> shipped = gl::ShaderSources().text(path_);
  shipped_ = shipped ? *shipped : "";
}

void ShaderEditor::replace(App& app, std::optional<std::string> text) {
  typedAt_.reset();
  replaced_ = text_ == shipped_ ? "" : text_;
  app.editShader(path_, std::move(text));
}

void ShaderEditor::draw(App& app) {
  if (files_.empty()) return note("The program's shaders were not found.");
  const Lesson* lesson = app.lesson();
  const std::string_view lessonName = lesson != nullptr ? lesson->name : std::string_view();
  if (path_.empty() || lessonName != lesson_) {
    lesson_ = lessonName;
    show(app, lesson != nullptr && !lesson->shaders.empty() ? lesson->shaders[0] : files_[0]);
  }
  drawFileChooser(app);

  const auto& edits = app.shaders().edits;
  if (edits.contains(path_)) {
    ImGui::SameLine();
    if (ImGui::Button("Reset")) replace(app, std::nullopt);
    tooltip("Go back to the file as it ships.");
  }
  if (const std::string* starter = starterFor(app, path_)) {
    ImGui::SameLine();
    if (ImGui::Button("Use the starter")) replace(app, *starter);
    tooltip("The lesson's version of this file, with gaps for you to fill.");
  }
  if (!replaced_.empty()) {
    ImGui::SameLine();
    if (ImGui::Button("Undo")) replace(app, replaced_);
  }
  if (!typedAt_) {
    const auto edit = edits.find(path_);
    text_ = edit != edits.end() ? edit->second : shipped_;
  }

  const std::string& error = app.shaderError();
  drawText(app, ImGui::GetContentRegionAvail().y - em(error.empty() ? 1.5F : 5.5F));
  if (error.empty())
    return note("The picture follows as you type. Edits are kept until you reset them.");
  ImGui::BeginChild("error");
  ImGui::PushTextWrapPos();
  text(error, palette().error, fonts().mono);
  ImGui::PopTextWrapPos();
  ImGui::EndChild();
}

void ShaderEditor::drawFileChooser(App& app) {
  ImGui::SetNextItemWidth(std::min(em(16), ImGui::GetContentRegionAvail().x / 2));
  if (!beginChooser("##file", path_.c_str())) return;
  const auto list = [&](const char* title, const std::vector<std::string>& paths) {
    ImGui::PushID(title);
    text(title, palette().dim);
    for (const std::string& path : paths) {
      if (option(path.c_str(), path == path_)) show(app, path);
      if (!app.shaders().edits.contains(path)) continue;
      ImGui::SameLine();
      text("edited", palette().accent);
    }
    ImGui::PopID();
  };
  if (app.lesson() != nullptr) list("Behind this lesson", app.lesson()->shaders);
  list("All", files_);
  ImGui::EndCombo();
}

void ShaderEditor::drawText(const App& app, float height) {
  ImGui::PushFont(fonts().mono);
  const float gutter = em(2);
  const vec2 corner = vec(ImGui::GetCursorScreenPos());
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + gutter);
  ImGui::PushID(path_.c_str());
  const std::string before = ImGui::IsKeyPressed(ImGuiKey_Escape) ? text_ : "";
  if (ImGui::InputTextMultiline("##text", &text_, {-FLT_MIN, std::max(height, em(3))},
                                ImGuiInputTextFlags_AllowTabInput)) {
    typedAt_ = ImGui::GetTime();
  }
  // Dear ImGui's Escape would throw away everything typed since the field was clicked.
  if (!before.empty()) text_ = before;
  ImGui::PopID();

  const ImVector<ImGuiWindow*>& children = ImGui::GetCurrentWindow()->DC.ChildWindows;
  const float scroll = children.empty() ? 0 : children.back()->Scroll.y;
  const float top = corner.y + ImGui::GetStyle().FramePadding.y - scroll;
  const auto lines = static_cast<int>(std::ranges::count(text_, '\n')) + 1;
  const int wrong = errorLine(app.shaderError(), path_);
  const vec2 end = vec(ImGui::GetItemRectMax());
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(im(corner), im(end), true);
  for (int line = 1 + static_cast<int>(scroll / em()); line <= lines; ++line) {
    const float y = top + em() * static_cast<float>(line - 1);
    if (y > end.y) break;
    list.AddText({corner.x, y}, line == wrong ? palette().error : palette().dim,
                 formatted("%3d", line).c_str());
    if (line == wrong)
      list.AddRectFilled({corner.x, y}, {end.x, y + em()}, IM_COL32(255, 70, 60, 60));
  }
  list.PopClipRect();
  ImGui::PopFont();
}

}  // namespace mirrorball::ui
