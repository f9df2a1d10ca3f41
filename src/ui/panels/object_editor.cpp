#include "ui/panels/object_editor.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <iterator>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/color.hpp"
#include "scene/editing.hpp"
#include "scene/graph/pose.hpp"
#include "scene/material/layer_values.hpp"
#include "ui/widgets/number_input.hpp"
#include "ui/widgets/widgets.hpp"

namespace mirrorball::ui {
namespace {

// In the order of MaterialType. The last is for models alone.
constexpr std::array<const char*, 6> kMaterialNames{"pbr",    "phong", "unlit",
                                                    "mirror", "glass", "as in its file"};
constexpr int kOwnMaterials = 5;

bool vectorRow(const char* label, vec3& value, float speed, float limit = 1e6F) {
  ImGui::AlignTextToFramePadding();
  text(label);
  ImGui::SameLine(em(6));
  ImGui::SetNextItemWidth(-FLT_MIN);
  ImGui::PushID(label);
  const bool changed =
      ImGui::DragFloat3("##", &value.x, speed, -limit, limit, "%.4g", ImGuiSliderFlags_AlwaysClamp);
  selectAllOnDoubleClick();
  ImGui::PopID();
  return changed;
}

/// The picker shows sRGB. A colour brighter than 1 keeps its brightness.
bool colorRow(const char* label, vec3& linear) {
  const float brightness = std::max(maxComponent(linear), 1.F);
  vec3 shown;
  for (int i = 0; i < 3; ++i) shown[i] = srgbFromLinear(linear[i] / brightness);
  rowLabel(label);
  ImGui::PushID(label);
  const bool changed = ImGui::ColorEdit3(
      "##", &shown.x, ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions);
  ImGui::PopID();
  if (!changed) return false;
  for (int i = 0; i < 3; ++i) linear[i] = brightness * linearFromSrgb(shown[i]);
  return true;
}

bool editClip(Object& object) {
  std::vector<const char*> names{"all that fit together", kNoClip.data()};
  for (const Clip& clip : object.model->clips) names.push_back(clip.name.c_str());
  auto chosen =
      static_cast<int>(std::find(names.begin() + 1, names.end(), object.clip) - names.begin());
  if (chosen == std::ssize(names)) chosen = 0;
  rowLabel("Animation");
  if (!chooser("##clip", chosen, names)) return false;
  object.clip = chosen > 0 ? names[chosen] : "";
  return true;
}

bool editPlacement(Object& object) {
  bool changed = vectorRow("Position", object.position, 0.01F);
  changed |= vectorRow("Rotation", object.rotation, 0.5F, 360);
  vec3 scale = object.scale;
  const bool scaled = vectorRow("Scale", scale, 0.005F * maxComponent(glm::abs(scale)));
  if (scaled && minComponent(glm::abs(scale)) > 1e-9F) {
    object.scale = scale;
    changed = true;
  }
  changed |= numberRow("Seconds per orbit", object.orbit, -60, 60);
  if (object.model && !object.model->clips.empty()) changed |= editClip(object);
  return changed;
}

bool editMaterialType(Object& object) {
  int type = object.material ? static_cast<int>(object.material->type)
                             : (object.model ? kOwnMaterials : 0);
  rowLabel("Type");
  if (!chooser("##type", type, std::span(kMaterialNames).first(object.model ? 6 : 5))) return false;
  setMaterialType(object, type == kOwnMaterials ? std::nullopt
                                                : std::optional(static_cast<MaterialType>(type)));
  return true;
}

bool editLayers(MaterialLayers& layers) {
  bool changed = false;
  for (const auto& [key, label, number, least, most, color] : kLayerValues) {
    // A slider for a length stops at a useful one, though a file may give more.
    constexpr float kUnbounded = 1e6F;
    changed |= color != nullptr
                   ? colorRow(label, layers.*color)
                   : numberRow(label, layers.*number, least, most > kUnbounded ? 4 : most);
  }
  return changed;
}

bool editOpacity(Material& material) {
  if (!numberRow("Opacity", material.opacity, 0, 1)) return false;
  material.alphaMode = AlphaMode::Blend;
  return true;
}

bool editMaterial(Material& material) {
  using enum MaterialType;
  bool changed = colorRow("Colour", material.color);
  if (material.type == Pbr) changed |= numberRow("Metallic", material.metallic, 0, 1);
  if (material.type != Unlit) changed |= numberRow("Roughness", material.roughness, 0, 1);
  if (material.type == Pbr) changed |= switchRow("Reflect the scene", material.probe);
  if (material.type == Phong) changed |= numberRow("Reflectivity", material.reflectivity, 0, 1);
  const bool hasLayers = material.type == Pbr || material.type == Glass;
  if (hasLayers) {
    changed |= numberRow("Index of refraction", material.ior, 1, 2.5);
    changed |= numberRow("Dispersion", material.dispersion, 0, 0.2);
  }
  changed |= editOpacity(material);
  changed |= switchRow("Both sides", material.doubleSided);
  changed |= switchRow("Cast a shadow", material.castsShadow);
  if (hasLayers && section("Layers")) changed |= editLayers(material.layers);
  return changed;
}

}  // namespace

const char* nameOf(const Object& object) {
  if (!object.name.empty()) return object.name.c_str();
  if (!object.model) return kShapeNames[std::to_underlying(object.shape)];
  return object.modelSource.c_str() + (object.modelSource.rfind('/') + 1);
}

bool editObject(Object& object) {
  bool changed = section("Placement", true) && editPlacement(object);
  if (!section("Material", true)) return changed;
  changed |= editMaterialType(object);
  if (object.material) {
    changed |= editMaterial(*object.material);
  } else if (Material plain; !object.model && editMaterial(plain)) {
    object.material = plain;
    changed = true;
  }
  return changed;
}

bool editLight(Light& light) {
  ImGui::PushID("light");
  constexpr std::array<const char*, 3> kTypes{"point", "spot", "directional"};
  auto type = static_cast<int>(light.type);
  rowLabel("Type");
  bool changed = chooser("##type", type, kTypes);
  light.type = static_cast<LightType>(type);
  if (light.type != LightType::Directional) changed |= vectorRow("Position", light.position, 0.01F);
  if (vec3 direction = light.direction; light.type != LightType::Point &&
                                        vectorRow("Direction", direction, 0.01F) &&
                                        direction != vec3(0)) {
    light.direction = direction;
    changed = true;
  }
  if (light.type == LightType::Spot) {
    changed |= numberRow("Outer angle", light.outerAngle, 0, 90);
    changed |= numberRow("Inner angle", light.innerAngle, 0, 90);
    light.innerAngle = std::min(light.innerAngle, light.outerAngle);
  }
  changed |= colorRow("Colour", light.color);
  changed |= numberRow("Intensity", light.intensity, 0, 1000);
  ImGui::PopID();
  return changed;
}

}  // namespace mirrorball::ui
