#include "ui/widgets/icons.hpp"

#include <initializer_list>

namespace mirrorball::ui {

void drawIcon(Icon icon, vec2 center, ImU32 color) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float unit = em() / 17;
  const auto at = [&](float x, float y) { return im(center + unit * vec2(x, y)); };
  const auto stroke = [&](std::initializer_list<ImVec2> points) {
    list.AddPolyline(points.begin(), static_cast<int>(points.size()), color, 0, 1.6F * unit);
  };
  switch (icon) {
    case Icon::Play: list.AddTriangleFilled(at(-4, -6), at(6.5F, 0), at(-4, 6), color); break;
    case Icon::Pause:
      list.AddRectFilled(at(-5, -6), at(-1.5F, 6), color, unit);
      list.AddRectFilled(at(1.5F, -6), at(5, 6), color, unit);
      break;
    case Icon::Step:
      list.AddTriangleFilled(at(-5.5F, -5.5F), at(3, 0), at(-5.5F, 5.5F), color);
      list.AddRectFilled(at(3, -5.5F), at(5.5F, 5.5F), color, unit);
      break;
    case Icon::Reset:
      list.PathArcTo(at(0, 0.5F), 5.5F * unit, -0.55F * kPi, 1.05F * kPi, 20);
      list.PathStroke(color, 0, 1.6F * unit);
      list.AddTriangleFilled(at(0, -8.3F), at(0, -1.7F), at(-4.4F, -5), color);
      break;
    case Icon::Undo:
    case Icon::Redo: {
      const float way = icon == Icon::Undo ? 1 : -1;
      stroke({at(-2.5F * way, -6), at(-6 * way, -2.5F), at(-2.5F * way, 1)});
      list.PathLineTo(at(-6 * way, -2.5F));
      list.PathArcTo(at(2 * way, 1.5F), 4 * unit, -0.5F * kPi, (way - 0.5F) * kPi, 12);
      list.PathLineTo(at(-way, 5.5F));
      list.PathStroke(color, 0, 1.6F * unit);
      break;
    }
    case Icon::More:
      for (const float x : {-5.F, 0.F, 5.F}) list.AddCircleFilled(at(x, 0), 1.6F * unit, color);
      break;
    case Icon::Close:
      stroke({at(-4.5F, -4.5F), at(4.5F, 4.5F)});
      stroke({at(-4.5F, 4.5F), at(4.5F, -4.5F)});
      break;
    case Icon::Down: stroke({at(-4, -2), at(0, 2), at(4, -2)}); break;
    case Icon::Right: stroke({at(-2, -4), at(2, 0), at(-2, 4)}); break;
    case Icon::Left: stroke({at(2, -4), at(-2, 0), at(2, 4)}); break;
  }
}

}  // namespace mirrorball::ui
