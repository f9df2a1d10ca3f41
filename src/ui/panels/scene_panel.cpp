#include "ui/panels/scene_panel.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cfloat>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/loading/built_in.hpp"
#include "scene/editing.hpp"
#include "scene/file/scene_file.hpp"
#include "scene/graph/model_camera.hpp"
#include "ui/panels/kept_work_list.hpp"
#include "ui/panels/object_editor.hpp"
#include "ui/widgets/widgets.hpp"

namespace mirrorball::ui {
namespace {

/// The name, if one was chosen. Each of `names` is a whole string literal.
std::optional<std::string> nameChooser(const char* label, const char* shown,
                                       std::span<const std::string_view> names) {
  std::optional<std::string> chosen;
  rowLabel(label);
  ImGui::PushID(label);
  if (beginChooser("##names", shown)) {
    for (const std::string_view name : names) {
      if (option(name.data(), name == shown)) chosen = name;
    }
    ImGui::EndCombo();
  }
  ImGui::PopID();
  return chosen;
}

const char* fileName(const std::string& path) { return path.c_str() + (path.rfind('/') + 1); }

void drawSources(App& app) {
  const std::string& named = app.document().content->sources.scene;
  const char* shown = named.empty() ? "Choose" : fileName(named);
  if (const auto scene = nameChooser("Scene", shown, kBuiltInScenes))
    app.loader.load({.scene = *scene});
  if (const auto sky = nameChooser("Sky", fileName(app.scene().sky.source), kBuiltInSkies)) {
    app.loader.load({.sky = *sky});
  }
  if (ImGui::Button("Open a file…")) app.host.chooseFiles();
  tooltip("A scene, a sky or a model. Files can also be dropped on the picture.");
  ImGui::SameLine();
  if (ImGui::Button("Save the scene…")) app.host.exportFile(Export::Scene);
}

void add(App& app, const char* verb, Object object) {
  const std::size_t count = app.scene().objects.size();
  if (count >= kMaxObjects) {
    return app.messages.fail({"a scene holds at most " + std::to_string(kMaxObjects) + " objects"});
  }
  const vec3 right = vec3(1, 0, 0) * mat3(app.camera().viewFromWorld());
  moveClear(object, app.scene(), right, app.clock().time);
  app.run(command::editScene(verb + std::string(nameOf(object)),
                             [&](Scene& scene) { scene.objects.push_back(object); }));
  app.select(static_cast<int>(count));
}

/// In plain view: right of what the camera looks at, and a little nearer.
Object newObject(const App& app, Shape shape) {
  const Camera& camera = app.camera();
  const float distance = glm::distance(camera.position, camera.target);
  Object object{.shape = shape, .material = Material{.color = {0.8F, 0.25F, 0.1F}}};
  object.position = camera.target + distance * vec3(0.25F, 0, 0.2F) * mat3(camera.viewFromWorld());
  object.scale = vec3(distance * (shape == Shape::Box || shape == Shape::Plane ? 0.12F : 0.07F));
  return object;
}

void drawLights(App& app, int& index) {
  const auto count = static_cast<int>(app.scene().lights.size());
  index = std::max(0, std::min(index, count - 1));
  if (count > 1) {
    rowLabel("Light");
    int number = index + 1;
    ImGui::SliderInt("##light", &number, 1, count, "%d", ImGuiSliderFlags_AlwaysClamp);
    index = number - 1;
  }
  if (Light light = count > 0 ? app.scene().lights[index] : Light();
      count > 0 && editLight(light)) {
    app.run(command::editScene(
        "Change a light", [&](Scene& scene) { scene.lights[index] = light; },
        "light " + std::to_string(index)));
  }
  if (count < kMaxLights && ImGui::Button("Add a light")) {
    const Light light{app.camera().target + vec3(2, 3, 2), vec3(1), 30};
    app.run(
        command::editScene("Add a light", [&](Scene& scene) { scene.lights.push_back(light); }));
    index = count;
  }
  if (count == 0) return;
  ImGui::SameLine();
  if (ImGui::Button("Remove the light") && index < count) {
    app.run(command::editScene(
        "Remove a light", [&](Scene& scene) { scene.lights.erase(scene.lights.begin() + index); }));
  }
}

void drawCameras(App& app, const Object& object) {
  if (object.model->cameras.empty()) return;
  rowLabel("Its cameras");
  if (!beginChooser("##cameras", "look through…")) return;
  for (const ModelCamera& camera : object.model->cameras) {
    ImGui::PushID(&camera);
    if (option(camera.name.c_str(), false))
      app.run(command::moveCamera(cameraOf(object, camera, app.clock().time)));
    ImGui::PopID();
  }
  ImGui::EndCombo();
}

void drawObjectButtons(App& app) {
  if (ImGui::Button("Add")) ImGui::OpenPopup("add");
  if (ImGui::BeginPopup("add")) {
    for (std::size_t shape = 0; shape < kShapeNames.size(); ++shape) {
      if (ImGui::Selectable(kShapeNames[shape]))
        add(app, "Add ", newObject(app, static_cast<Shape>(shape)));
    }
    ImGui::EndPopup();
  }
  const std::optional<int> selected = app.selection();
  if (!selected) return note("Click an object in the picture to change it.");
  ImGui::SameLine();
  if (ImGui::Button("Duplicate")) add(app, "Duplicate ", app.scene().objects[*selected]);
  ImGui::SameLine();
  if (ImGui::Button("Remove")) {
    app.run(command::editScene(
        std::string("Remove ") + nameOf(app.scene().objects[*selected]),
        [&](Scene& scene) { scene.objects.erase(scene.objects.begin() + *selected); }));
  }
}

}  // namespace

void ScenePanel::draw(App& app) {
  drawSources(app);
  if (!app.keeper.entries().empty() && section("Your work")) drawKeptWork(app);
  if (section("Objects", true)) {
    drawObjectList(app);
    drawObjectButtons(app);
  }
  if (const std::optional<int> selected = app.selection()) drawSelected(app, *selected);
  if (section("Lights")) drawLights(app, light_);
}

void ScenePanel::drawSelected(App& app, int index) {
  if (copy_ != app.scene().objects[index]) copy_ = app.scene().objects[index];
  if (copy_.model) drawCameras(app, copy_);
  if (!editObject(copy_)) return;
  // A drag, or the typing of a number, keeps one input active. A click does not.
  const ImGuiID input = ImGui::GetActiveID();
  app.run(command::editScene(
      std::string("Change ") + nameOf(copy_), [&](Scene& scene) { scene.objects[index] = copy_; },
      input != 0 ? std::to_string(input) + " " + std::to_string(index) : ""));
}

void ScenePanel::drawObjectList(App& app) {
  const std::vector<Object>& objects = app.scene().objects;
  const float row = ImGui::GetTextLineHeightWithSpacing();
  const float rows = std::clamp(static_cast<float>(objects.size()), 1.F, 6.5F);
  if (ImGui::BeginListBox("##objects", {-FLT_MIN, rows * row + em(0.3F)})) {
    if (app.selection() && app.selection() != shown_) {
      ImGui::SetScrollY(row * (static_cast<float>(*app.selection()) - 2));
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(objects.size()), row);
    while (clipper.Step()) {
      for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
        ImGui::PushID(i);
        if (ImGui::Selectable("##object", app.selection() == i)) app.select(i);
        ImGui::SameLine(0, 0);
        text(nameOf(objects[i]));
        ImGui::PopID();
      }
    }
    shown_ = app.selection();
    ImGui::EndListBox();
  }
}

}  // namespace mirrorball::ui
