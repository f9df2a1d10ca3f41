#include "ui/scene_panel.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/built_in.hpp"
#include "scene/scene_file.hpp"
#include "ui/object_editor.hpp"
#include "ui/widgets.hpp"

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
  const std::string& named = app.sources().scene;
  const char* shown = named.empty() ? "Choose" : fileName(named);
  if (const auto scene = nameChooser("Scene", shown, kBuiltInScenes)) app.load({.scene = *scene});
  if (const auto sky = nameChooser("Sky", fileName(app.scene().sky.source), kBuiltInSkies)) {
    app.load({.sky = *sky});
  }
  if (ImGui::Button("Open a file…")) app.host().chooseFiles();
  tooltip("A scene, a sky or a model. Files can also be dropped on the picture.");
  ImGui::SameLine();
  if (ImGui::Button("Save the scene…")) app.host().exportFile(Export::Scene);
  if (app.canRestoreScene() && ImGui::Button("Bring back the scene that I changed"))
    app.restoreScene();
}

const char* nameOf(const Object& object) {
  if (!object.name.empty()) return object.name.c_str();
  return object.model ? fileName(object.modelSource)
                      : kShapeNames[std::to_underlying(object.shape)];
}

void add(App& app, Object object) {
  if (app.scene().objects.size() >= kMaxObjects) {
    return app.fail({"a scene holds at most " + std::to_string(kMaxObjects) + " objects"});
  }
  std::vector<Object>& objects = app.editScene().objects;
  objects.push_back(std::move(object));
  app.select(static_cast<int>(objects.size()) - 1);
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
  if (count > 0) app.maybeEditScene([&](Scene& scene) { return editLight(scene.lights[index]); });
  if (count < kMaxLights && ImGui::Button("Add a light")) {
    app.editScene().lights.push_back({app.camera().target + vec3(2, 3, 2), vec3(1), 30});
    index = count;
  }
  if (count == 0) return;
  ImGui::SameLine();
  if (ImGui::Button("Remove the light") && index < count) {
    std::vector<Light>& lights = app.editScene().lights;
    lights.erase(lights.begin() + index);
  }
}

}  // namespace

void ScenePanel::draw(App& app) {
  drawSources(app);
  if (section("Objects", true)) drawObjects(app);
  if (const std::optional<int> selected = app.selection()) {
    app.maybeEditScene([&](Scene& scene) { return editObject(scene.objects[*selected]); });
  }
  if (section("Lights")) drawLights(app, light_);
}

void ScenePanel::drawObjects(App& app) {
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

  if (ImGui::Button("Add")) ImGui::OpenPopup("add");
  if (ImGui::BeginPopup("add")) {
    for (std::size_t shape = 0; shape < kShapeNames.size(); ++shape) {
      if (ImGui::Selectable(kShapeNames[shape]))
        add(app, newObject(app, static_cast<Shape>(shape)));
    }
    ImGui::EndPopup();
  }
  if (const std::optional<int> selected = app.selection()) {
    ImGui::SameLine();
    if (ImGui::Button("Duplicate")) {
      Object copy = objects[*selected];
      copy.position.x += copy.localBounds().transformed(copy.worldFromObject(0)).size().x;
      add(app, std::move(copy));
    }
    ImGui::SameLine();
    if (ImGui::Button("Remove")) {
      removed_ = objects[*selected];
      app.editScene().objects.erase(objects.begin() + *selected);
      app.select(std::nullopt);
    }
    return;
  }
  if (removed_) {
    ImGui::SameLine();
    if (ImGui::Button("Put back")) {
      add(app, std::move(*removed_));
      removed_.reset();
    }
  }
  note("Click an object in the picture to change it.");
}

}  // namespace mirrorball::ui
