#include "ui/diagrams/move_handles.hpp"

#include <array>
#include <optional>
#include <string>

#include "ui/panels/object_editor.hpp"
#include "ui/widgets/widgets.hpp"

namespace mirrorball::ui {
namespace {

void drawLine(const View& view, vec3 from, vec3 to, ImU32 color, float width) {
  const std::optional<vec2> a = view.project(from);
  const std::optional<vec2> b = view.project(to);
  if (a && b) ImGui::GetBackgroundDrawList()->AddLine(im(*a), im(*b), color, width);
}

void drawOutline(const View& view, const mat4& worldFromObject, const Bounds& bounds) {
  constexpr ImU32 kColor = IM_COL32(255, 255, 255, 150);
  const auto corner = [&](int i) { return transformPoint(worldFromObject, bounds.corner(i)); };
  // An edge joins two corners whose numbers differ in one bit.
  for (int i = 0; i < 8; ++i) {
    for (const int bit : {1, 2, 4}) {
      if ((i & bit) == 0) drawLine(view, corner(i), corner(i | bit), kColor, 1);
    }
  }
}

}  // namespace

void drawMoveHandles(App& app, int index) {
  constexpr std::array<const char*, 3> kIds{"move x", "move y", "move z"};
  constexpr std::array<ImU32, 3> kColors{IM_COL32(255, 99, 99, 255), IM_COL32(110, 220, 120, 255),
                                         IM_COL32(100, 160, 255, 255)};
  const Object& object = app.scene().objects[index];
  const View view = app.display.view();
  const mat4 worldFromObject = object.worldFromObject(app.clock().time);
  const Bounds bounds = object.localBounds();
  drawOutline(view, worldFromObject, bounds);

  const vec3 center = transformPoint(worldFromObject, bounds.center());
  const float length = 0.12F * glm::distance(center, view.camera.position);
  const mat3 turn(orbitTransform(object.orbit, app.clock().time).parentFromNode());
  const std::optional<vec2> root = view.project(center);
  for (int axis = 0; axis < 3; ++axis) {
    const vec3 end = center + length * turn[axis];
    const std::optional<vec2> tip = view.project(end);
    // An axis that points at the camera cannot be dragged along.
    if (!root || !tip || glm::distance(*root, *tip) < em(0.5F)) continue;
    drawLine(view, center, end, kColors[axis], em(0.15F));
    ImGui::GetBackgroundDrawList()->AddCircleFilled(im(*tip), em(0.42F), kColors[axis]);
    if (!handle(kIds[axis], *tip - em(), vec2(em(2)), ImGuiMouseCursor_Hand)) continue;
    const vec2 along = *tip - *root;
    const float moved = glm::dot(vec(ImGui::GetIO().MouseDelta), along) / glm::dot(along, along);
    if (moved == 0) continue;
    const auto move = [=](Scene& scene) { scene.objects[index].position[axis] += moved * length; };
    return app.run(command::editScene(std::string("Move ") + nameOf(object), move,
                                      "handle " + std::to_string(index)));
  }
}

}  // namespace mirrorball::ui
