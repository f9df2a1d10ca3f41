#include "ui/panels/shader_editor.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cfloat>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/shader_editing.hpp"
#include "course/lesson.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/widgets/words.hpp"

namespace mirrorball::ui {

void ShaderEditor::follow(const Document& document) {
  const bool sameLesson = document.lesson == shown_.lesson && !path_.empty();
  if (sameLesson && document.ownEdits == shown_.ownEdits && document.homework == shown_.homework)
    return;
  shown_ = {.content = nullptr,
            .lesson = document.lesson,
            .ownEdits = document.ownEdits,
            .homework = document.homework};
  onOffer_ = shadersOnOffer(document);
  results_.reset();
  if (!sameLesson) path_ = onOffer_.front();
  std::string text = shaderText(document, path_).value_or("");
  wasReplaced_ = wasReplaced_ || text != text_;
  text_ = std::move(text);
}

void ShaderEditor::draw(App& app) {
  if (files_.empty()) return note("The program's shaders were not found.");
  follow(app.document());
  drawFileChooser(app);
  if (app.document().shaderEdits().contains(path_)) {
    ImGui::SameLine();
    if (ImGui::Button("Reset")) app.run(command::resetShaders(path_));
    tooltip("Drop your edit of this file. Your version stays under Your work, in the Scene panel.");
  }
  if (starterFor(app.document(), path_) != nullptr) {
    ImGui::SameLine();
    if (ImGui::Button("Use the starter")) app.run(*useStarter(app.document(), path_));
    tooltip("The lesson's version of this file, with gaps for you to fill.");
  }
  follow(app.document());

  const std::string& error = app.display.shaderError();
  const bool hasChecks = starterFor(app.document(), path_) != nullptr;
  drawText(app, ImGui::GetContentRegionAvail().y - em(hasChecks       ? 10
                                                      : error.empty() ? 1.5F
                                                                      : 5.5F));
  if (error.empty() && hasChecks) return drawChecks(app);
  if (error.empty())
    return note("The picture follows as you type. Edits are kept with their lesson.");
  ImGui::BeginChild("error");
  ImGui::PushTextWrapPos();
  text(error, palette().error, fonts().mono);
  ImGui::PopTextWrapPos();
  ImGui::EndChild();
}

void ShaderEditor::drawChecks(const App& app) {
  const Document& document = app.document();
  if (!results_ && app.display.isCompilingEdits()) return note("Checking…");
  if (!results_) results_ = checkExercises(document.lesson->exercises, document.shaderEdits());
  ImGui::BeginChild("checks");
  if (!document.shaderEdits().contains(path_))
    note("This is the starter. Once you type, your code draws the picture and is checked.");
  ImGui::PushTextWrapPos();
  for (const ExerciseResult& result : *results_) {
    text(result.headline, 0, fonts().bold);
    if (!result.error.empty()) text(result.error, palette().error, fonts().mono);
    for (const Verdict& verdict : result.verdicts) {
      text(verdict.passed ? "Right" : "Wrong", verdict.passed ? palette().accent : palette().error);
      ImGui::SameLine(em(3));
      text(verdict.text);
    }
  }
  ImGui::PopTextWrapPos();
  ImGui::EndChild();
}

void ShaderEditor::drawFileChooser(const App& app) {
  ImGui::SetNextItemWidth(std::min(em(16), ImGui::GetContentRegionAvail().x / 2));
  if (!beginChooser("##file", path_.c_str())) return;
  const auto list = [&](const char* title, const std::vector<std::string>& paths) {
    ImGui::PushID(title);
    text(title, palette().dim);
    for (const std::string& path : paths) {
      if (option(path.c_str(), path == path_)) {
        path_ = path;
        reread();
      }
      if (!app.document().shaderEdits().contains(path)) continue;
      ImGui::SameLine();
      text("edited", palette().accent);
    }
    ImGui::PopID();
  };
  list("Behind this picture", onOffer_);
  list("All", files_);
  ImGui::EndCombo();
}

void ShaderEditor::drawText(App& app, float height) {
  ImGui::PushFont(fonts().mono);
  const float gutter = em(2);
  const vec2 corner = vec(ImGui::GetCursorScreenPos());
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + gutter);
  ImGui::PushID(path_.c_str());
  // While it is active, Dear ImGui's field holds a copy of the text, which must not outlive a
  // change that came from elsewhere.
  if (std::exchange(wasReplaced_, false) && ImGui::GetActiveID() == ImGui::GetID("##text"))
    ImGui::ClearActiveID();
  const bool typed = ImGui::InputTextMultiline(
      "##text", &text_, {-FLT_MIN, std::max(height, em(3))}, ImGuiInputTextFlags_AllowTabInput);
  // Its Escape, and its last word after it is deactivated, would throw away what was typed since.
  if (typed && ImGui::IsItemActive()) {
    app.run(command::editShader(path_, text_, Command::Kind::Typing));
  } else if (typed) {
    reread();
  }
  ImGui::PopID();

  const ImVector<ImGuiWindow*>& children = ImGui::GetCurrentWindow()->DC.ChildWindows;
  const float scroll = children.empty() ? 0 : children.back()->Scroll.y;
  const float top = corner.y + ImGui::GetStyle().FramePadding.y - scroll;
  const auto lines = static_cast<int>(std::ranges::count(text_, '\n')) + 1;
  const std::optional<ShaderPlace> fault = placeOfError(app.display.shaderError());
  const int wrong = fault && fault->path == path_ ? fault->line : 0;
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
