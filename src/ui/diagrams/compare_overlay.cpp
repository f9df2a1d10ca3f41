#include "ui/diagrams/compare_overlay.hpp"

#include <cmath>
#include <cstddef>
#include <optional>
#include <string_view>

#include "ui/widgets/widgets.hpp"
#include "ui/widgets/words.hpp"

namespace mirrorball::ui {
namespace {

constexpr ImU32 kPaper = IM_COL32(18, 20, 25, 215);

const SettingInfo& setting(std::string_view name) { return **findSetting(name); }

const char* choiceName(const App& app, std::string_view name) {
  const SettingInfo& info = setting(name);
  return info.choices[static_cast<std::size_t>(info.get(app.settings()))].c_str();
}

const char* leftName(const App& app) {
  return tracesPaths(app.settings()) ? "real time" : choiceName(app, "reflection.mode");
}

/// `pivot` is the share of the label's width that lies left of `position`.
void drawLabel(const char* words, vec2 position, float pivot) {
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const vec2 padding(em(0.6F), em(0.3F));
  const vec2 size = vec(ImGui::CalcTextSize(words)) + 2.F * padding;
  const vec2 corner = glm::round(position - size * vec2(pivot, 0.5F));
  list.AddRectFilled(im(corner), im(corner + size), kPaper, size.y / 2);
  list.AddText(im(corner + padding), IM_COL32_WHITE, words);
}

void drawSplit(App& app, const View& view, float labelLine) {
  const float x = std::round(view.origin.x + app.settings().compareSplit * view.size.x);
  const vec2 knob(x, labelLine);
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  list.AddRectFilled({x - 1, view.origin.y}, {x + 1, view.origin.y + view.size.y},
                     IM_COL32(255, 255, 255, 220));
  list.AddCircleFilled(im(knob), em(0.95F), IM_COL32_WHITE);
  const auto at = [&](float right, float down) { return im(knob + em() * vec2(right, down)); };
  list.AddTriangleFilled(at(-0.6F, 0), at(-0.15F, -0.33F), at(-0.15F, 0.33F), kPaper);
  list.AddTriangleFilled(at(0.6F, 0), at(0.15F, 0.33F), at(0.15F, -0.33F), kPaper);
  drawLabel(leftName(app), knob - vec2(em(1.4F), 0), 1);
  drawLabel(tracesPaths(app.settings()) ? "pathtraced" : choiceName(app, "compare.mode"),
            knob + vec2(em(1.4F), 0), 0);

  if (handle("split", {x - em(), view.origin.y}, {em(2), view.size.y}, ImGuiMouseCursor_ResizeEW)) {
    const double share = (ImGui::GetMousePos().x - view.origin.x) / view.size.x;
    app.run(command::adjust(setting("compare.split"), std::round(1000 * share) / 1000));
  }
}

void drawWrongShare(App& app, const View& view, float labelLine) {
  if (!app.display.shaderError().empty()) return;
  const char* mode = leftName(app);
  const std::optional<float> share = app.display.wrongShare();
  const char* waiting =
      app.display.playing() ? "pause to count the wrong pixels" : "tracing the truth…";
  const Words words = share ? formatted("%s: %.1f%% of %s pixels are wrong", mode, 100.0 * *share,
                                        tracesPaths(app.settings()) ? "all" : "reflector")
                            : formatted("%s: %s", mode, waiting);
  drawLabel(words.c_str(), {view.origin.x + view.size.x / 2, labelLine}, 0.5F);
}

}  // namespace

void drawPathProgress(const App& app) {
  if (!app.display.isTracingPaths()) return;
  const View view = app.display.view();
  const int samples = app.display.pathSamples();
  const int wanted = app.settings().pathSamples;
  const vec2 corner = view.origin;
  const float width = view.size.x * static_cast<float>(samples) / static_cast<float>(wanted);
  ImGui::GetBackgroundDrawList()->AddRectFilled(im(corner), im(corner + vec2(width, 3)),
                                                IM_COL32(255, 255, 255, 220));
  drawLabel(formatted("%d of %d samples", samples, wanted).c_str(),
            corner + vec2(view.size.x - em(0.5F), em(1.5F)), 1);
}

void drawCompareOverlay(App& app, bool hasToolbar) {
  const View view = app.display.view();
  // Near the picture's foot, but clear of the toolbar.
  const float labelLine = view.origin.y + view.size.y - em(hasToolbar ? 4.2F : 1.5F);
  if (app.settings().compareView == CompareView::Split) drawSplit(app, view, labelLine);
  if (app.settings().compareView == CompareView::Error) drawWrongShare(app, view, labelLine);
}

}  // namespace mirrorball::ui
