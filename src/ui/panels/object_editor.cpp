#include "ui/panels/object_editor.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <optional>
#include <span>
#include <utility>

#include "core/color.hpp"
#include "scene/editing.hpp"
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

bool editMaterial(Material& material) {
  using enum MaterialType;
  bool changed = colorRow("Colour", material.color);
  if (material.type == Pbr) changed |= numberRow("Metallic", material.metallic, 0, 1);
  if (material.type != Unlit && material.type != Glass) {
    changed |= numberRow("Roughness", material.roughness, 0, 1);
  }
  if (material.type == Pbr) changed |= switchRow("Reflect the scene", material.probe);
  if (material.type == Phong) changed |= numberRow("Reflectivity", material.reflectivity, 0, 1);
  if (material.type == Glass) {
    changed |= numberRow("Index of refraction", material.ior, 1, 2.5);
    changed |= numberRow("Dispersion", material.dispersion, 0, 0.2);
  }
  changed |= switchRow("Both sides", material.doubleSided);
  changed |= switchRow("Cast a shadow", material.castsShadow);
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
  bool changed = vectorRow("Position", light.position, 0.01F);
  changed |= colorRow("Colour", light.color);
  changed |= numberRow("Intensity", light.intensity, 0, 1000);
  ImGui::PopID();
  return changed;
}

}  // namespace mirrorball::ui
