#include "ui/panels/toolbar.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "ui/widgets/setting_control.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/widgets/words.hpp"

namespace mirrorball::ui {
namespace {

/// The slider spans one turn of the slowest orbit or clip.
double loopSeconds(const Scene& scene) {
  float longest = 0;
  for (const Object& object : scene.objects) {
    longest = std::max(longest, std::abs(object.orbit));
    if (!object.model) continue;
    for (const Clip& clip : object.model->clips) {
      if (object.clip.empty() || object.clip == clip.name)
        longest = std::max(longest, clip.duration);
    }
  }
  return longest;
}

void drawTime(App& app, double loop) {
  const double time = app.clock().time;
  const double loopStart = std::floor(time / loop) * loop;
  auto share = static_cast<float>((time - loopStart) / loop);
  if (slider("time", share, em(7))) {
    app.run(command::setPaused(true));
    app.run(command::setTime(loopStart + loop * std::min(share, 0.999F)));
  }
  ImGui::SameLine(0, em(0.3F));
  const float left = ImGui::GetCursorPosX();
  ImGui::TextDisabled(time < 100 ? "%.2f s" : "%.0f s", time);
  ImGui::SameLine(left + em(3.1F));  // The bar keeps its width as the digits change.
}

void drawPlayback(App& app, bool roomy) {
  if (const double loop = loopSeconds(app.scene()); loop > 0) {
    const bool paused = app.clock().paused;
    if (iconButton("play", paused ? Icon::Play : Icon::Pause,
                   paused ? "Play (Space)" : "Pause (Space)")) {
      app.run(command::setPaused(!paused));
    }
    ImGui::SameLine(0, 0);
    if (iconButton("step", Icon::Step, "One frame on (full stop), or back (comma)"))
      app.run(command::step(1));
    ImGui::SameLine(0, em(0.2F));
    if (roomy) drawTime(app, loop);
  }
  if (iconButton("reset", Icon::Reset, "Reset the settings, camera and time (R)"))
    app.run(command::reset());
}

bool historyButton(const char* verb, Icon icon, std::string_view step, const char* keys) {
  ImGui::SameLine(0, 0);
  ImGui::BeginDisabled(step.empty());
  const int length = std::min(static_cast<int>(step.size()), 50);
  const bool pressed = iconButton(
      verb, icon,
      formatted("%s: %.*s (%s)", verb, length, step.empty() ? "" : step.data(), keys).c_str());
  ImGui::EndDisabled();
  return pressed;
}

void drawUndoAndRedo(App& app) {
  if (historyButton("Undo", Icon::Undo, app.history().undoLabel(), "Ctrl+Z")) app.undo();
  if (historyButton("Redo", Icon::Redo, app.history().redoLabel(), "Ctrl+Shift+Z")) app.redo();
}

/// A popup that stands on the last item.
bool beginMenuAbove(const char* id) {
  const vec2 foot(ImGui::GetItemRectMax().x, ImGui::GetItemRectMin().y - em(0.6F));
  ImGui::SetNextWindowPos(im(foot), ImGuiCond_Always, {1, 1});
  ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, foot.y});
  return ImGui::BeginPopup(id);
}

void drawLessonMenu(App& app) {
  std::string_view part;
  for (const CourseEntry& lesson : app.course.lessons) {
    if (std::exchange(part, lesson.part) != lesson.part) text(part, palette().dim);
    ImGui::PushID(&lesson);
    if (option(lesson.title.c_str(), lesson.name == app.document().lessonName()))
      app.loader.open({.lesson = lesson.name});
    ImGui::PopID();
  }
  ImGui::Separator();
  if (option("No lesson", false)) app.loader.open({});
}

void drawFileItems(App& app) {
  Host& host = app.host;
  if (ImGui::MenuItem("Open a file…")) host.chooseFiles();
  if (ImGui::MenuItem("Save the scene…")) host.exportFile(Export::Scene);
  if (ImGui::MenuItem("Save as homework…")) host.exportFile(Export::Homework);
  tooltip("One file with your name, the scene, the settings and your shader edits.");
  std::string name = app.keeper.studentName();
  ImGui::SetNextItemWidth(em(13));
  if (ImGui::InputTextWithHint("##name", "Your name, for homework", &name))
    app.keeper.setStudentName(name);
  if (!ImGui::BeginMenu("Export the sky")) return;
  if (ImGui::MenuItem("Panorama…")) host.exportFile(Export::Equirect);
  if (ImGui::MenuItem("Six faces…")) host.exportFile(Export::Faces);
  if (ImGui::MenuItem("Cross…")) host.exportFile(Export::Cross);
  if (ImGui::MenuItem("Sphere map…")) host.exportFile(Export::Spheremap);
  if (ImGui::MenuItem("Baked lighting maps…")) host.exportFile(Export::Bake);
  if (ImGui::MenuItem("Baked lighting maps as KTX2…")) host.exportFile(Export::BakeKtx2);
  ImGui::EndMenu();
}

void drawSlideMenu(std::optional<ivec2>& wantedPicture) {
  if (!ImGui::BeginMenu("Save it for a slide")) return;
  for (const ivec2 size :
       {ivec2(1280, 720), ivec2(1920, 1080), ivec2(3840, 2160), ivec2(1600, 1200)}) {
    if (ImGui::MenuItem(formatted("%d × %d…", size.x, size.y).c_str())) wantedPicture = size;
  }
  ImGui::EndMenu();
}

/// As the bar's tabs or as the menu's items.
void drawPanelChoices(App& app, bool inWindow, bool asTabs) {
  const auto choice = [&](const char* title, bool chosen) {
    if (asTabs) ImGui::SameLine(0, em(0.12F));
    return asTabs ? tab(title, chosen) : ImGui::MenuItem(title, nullptr, chosen);
  };
  if (inWindow && asTabs) {
    if (choice("Lessons", false)) ImGui::OpenPopup("lessons");
    if (beginMenuAbove("lessons")) {
      drawLessonMenu(app);
      ImGui::EndPopup();
    }
  } else if (inWindow && ImGui::BeginMenu("Lessons")) {
    drawLessonMenu(app);
    ImGui::EndMenu();
  }
  for (const UiPanel panel :
       {UiPanel::Settings, UiPanel::Scene, UiPanel::Inspector, UiPanel::Shaders}) {
    if (panel == UiPanel::Shaders && !inWindow) continue;
    if (choice(kPanelTitles[std::to_underlying(panel)], app.settings().uiPanel == panel)) {
      togglePanel(app, panel);
    }
  }
}

}  // namespace

void togglePanel(App& app, UiPanel panel) {
  Settings settings = app.settings();
  settings.uiPanel = settings.uiPanel == panel ? UiPanel::None : panel;
  adjustSettings(app, settings);
}

void drawToolbar(App& app, Controls controls, bool inWindow, std::optional<ivec2>& wantedPicture) {
  const View view = app.display.view();
  const bool full = controls == Controls::Full;
  // A page has its full-screen button in the corner, and the bar stays centred.
  const float room = view.size.x - (inWindow ? 0 : em(4));
  const bool hasTabs = full && room > em(inWindow ? 36 : 27);
  const bool roomy = room > em(!hasTabs ? 24 : (inWindow ? 47 : 38));
  beginCard("toolbar", view.origin + vec2(view.size.x / 2, view.size.y - em(0.7F)), {0.5F, 1},
            em(0.3F));
  drawPlayback(app, roomy);
  drawUndoAndRedo(app);
  if (hasTabs) drawPanelChoices(app, inWindow, true);
  ImGui::SameLine(0, em(0.12F));
  if (iconButton("more", Icon::More, "Share, save and export")) ImGui::OpenPopup("menu");

  if (beginMenuAbove("menu")) {
    if (!hasTabs && full) {
      drawPanelChoices(app, inWindow, false);
      ImGui::Separator();
    }
    if (ImGui::MenuItem("Copy the link")) app.host.share(Share::Link);
    if (ImGui::MenuItem("Copy the embed code")) app.host.share(Share::EmbedCode);
    if (ImGui::MenuItem("Save the picture…")) wantedPicture = ivec2(0);
    if (inWindow) drawSlideMenu(wantedPicture);
    ImGui::Separator();
    drawFileItems(app);
    ImGui::Separator();
    Settings settings = app.settings();
    if (ImGui::MenuItem("Large text", nullptr, &settings.uiLargeText))
      adjustSettings(app, settings);
    ImGui::EndPopup();
  }
  ImGui::End();
}

}  // namespace mirrorball::ui
