#include "ui/interface.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>
#include <variant>

#include "io/image/image_encoding.hpp"
#include "ui/diagrams/compare_overlay.hpp"
#include "ui/diagrams/diagrams.hpp"
#include "ui/diagrams/move_handles.hpp"
#include "ui/panels/inspector.hpp"
#include "ui/panels/scene_panel.hpp"
#include "ui/panels/settings_panel.hpp"
#include "ui/panels/toolbar.hpp"
#include "ui/slides.hpp"
#include "ui/widgets/imgui_holder.hpp"
#include "ui/widgets/setting_control.hpp"
#include "ui/widgets/slow_reading.hpp"
#include "ui/widgets/widgets.hpp"

namespace mirrorball::ui {
namespace {

// Widths, in ems. Panels are in the order of UiPanel.
constexpr std::array<float, 5> kPanelWidths{0, 22, 22, 22, 48};
constexpr float kLessonWidth = 26;
constexpr float kLeastPicture = 17;

constexpr double kTimingInterval = 0.7;

/// A panel's place. It is not shown if it has no width.
struct Dock {
  vec2 corner{0};
  vec2 size{0};
};

void beginDock(const char* id, const Dock& dock) {
  ImGui::SetNextWindowPos(im(dock.corner));
  ImGui::SetNextWindowSize(im(dock.size));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar(2);
  sharpen(*ImGui::GetWindowDrawList());
}

/// A finger has no wheel, so dragging a panel's background scrolls it.
void endDock() {
  if (ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
      !ImGui::IsAnyItemHovered() && ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen &&
      ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    ImGui::SetScrollY(ImGui::GetScrollY() - ImGui::GetIO().MouseDelta.y);
  }
  ImGui::End();
}

}  // namespace

/// What exists only once there is something to show.
struct Interface::Parts {
  Parts(Host& host, bool takesTab) : imgui(host, takesTab) {}

  ImGuiHolder imgui;
  SettingsPanel settings;
  ScenePanel scene;
  Inspector inspector;
  SlowReading timings;
};

struct Interface::Layout {
  UiPanel panel = UiPanel::None;
  Dock panelDock;
  Dock lessonDock;
  vec4 insets{0};
};

Interface::Interface(App& app, WindowParts* window) : app_(app), window_(window) {
  app_.display.setOverlay(this);
}

Interface::~Interface() { app_.display.setOverlay(nullptr); }

void Interface::releaseGpu() { parts_.reset(); }

void Interface::setControls(Controls controls) {
  controls_ = controls;
  app_.display.invalidate();
}

void Interface::setSystemDark(bool dark) {
  if (std::exchange(systemDark_, dark) != dark && shown_) app_.display.invalidate();
}

float Interface::fontSize() const { return app_.settings().uiLargeText ? 24 : 17; }

/// Panels stand beside the picture. Where that would leave too little of it, one goes below.
Interface::Layout Interface::layout() const {
  Layout layout;
  if (hidden_ || !app_.document().hasScene()) return layout;
  layout.panel = app_.settings().uiPanel;
  if (layout.panel == UiPanel::Shaders && window_ == nullptr) layout.panel = UiPanel::None;

  const vec2 surface = app_.display.surface().points;
  const float room = surface.x - kLeastPicture * fontSize();
  float right = kPanelWidths[std::to_underlying(layout.panel)] * fontSize();
  if (layout.panel == UiPanel::Shaders)
    right = std::clamp(std::floor(0.56F * surface.x), right / 2, right);
  float left =
      window_ != nullptr && app_.document().lesson != nullptr ? kLessonWidth * fontSize() : 0;
  if (right > 0 && left + right > room) left = 0;

  if (left + right > std::max(room, 0.F)) {
    const float top = std::round(surface.y / 2);
    Dock& below = right > 0 ? layout.panelDock : layout.lessonDock;
    below = {{0, top}, surface - vec2(0, top)};
    layout.insets.w = surface.y - top;
  } else {
    layout.lessonDock = {{0, 0}, {left, surface.y}};
    layout.panelDock = {{surface.x - right, 0}, {right, surface.y}};
    layout.insets = {left, 0, right, 0};
  }
  return layout;
}

vec4 Interface::insets() const { return layout().insets; }

bool Interface::showsToolbar() const {
  if (hidden_ || !app_.document().hasScene()) return false;
  if (controls_ == Controls::Full) return true;
  return controls_ == Controls::Lesson && (pointedAt_ || (parts_ && parts_->imgui.inUse()));
}

bool Interface::showsAnything() const {
  if (window_ != nullptr) return true;
  const Settings& settings = app_.settings();
  return app_.document().hasScene() &&
         (showsToolbar() || layout().panel != UiPanel::None ||
          settings.compareView != CompareView::Off || settings.diagram != Diagram::Off ||
          app_.display.explanation() || app_.display.isTracingPaths());
}

bool Interface::needsFrame() const {
  if (showsAnything() != (shown_ || lacksFonts_)) return true;
  return shown_ && (!parts_ || parts_->imgui.needsFrame());
}

bool Interface::input(const InputEvent& event) {
  if (const auto* pointer = std::get_if<PointerEvent>(&event);
      pointer != nullptr && !pointer->touch) {
    const bool before = showsToolbar();
    pointedAt_ = pointer->phase != PointerPhase::Leave;
    if (showsToolbar() != before) app_.display.invalidate();
  }
  if (shown_ && parts_ && parts_->imgui.input(event)) return true;
  const auto* key = std::get_if<KeyEvent>(&event);
  return key != nullptr && key->down && controls_ == Controls::Full && shortcut(*key);
}

bool Interface::shortcut(const KeyEvent& event) {
  if (event.key.size() != 1 || event.modifiers.control || event.modifiers.alt) return false;
  const char key = event.key[0];
  if (key >= '1' && key <= (window_ != nullptr ? '4' : '3')) {
    togglePanel(app_, static_cast<UiPanel>(key - '0'));
    hidden_ = false;
  } else if (key == 'h' || key == 'H') {
    hidden_ = !hidden_;
  } else {
    return false;
  }
  app_.display.invalidate();
  return true;
}

void Interface::draw(double now) {
  lacksFonts_ = window_ == nullptr && !parts_ && showsAnything() && !hasFontFiles();
  shown_ = showsAnything() && !lacksFonts_;
  if (shown_) (this->*drawParts_)(now);
}

void Interface::drawParts(double now) {
  if (!parts_) parts_ = std::make_unique<Parts>(app_.host, window_ != nullptr);
  const UiTheme theme = app_.settings().uiTheme;
  const Look look{theme == UiTheme::Auto ? systemDark_ : theme == UiTheme::Dark, fontSize(),
                  std::round(20 * app_.display.surface().pixelRatio()) / 20};

  // The panels refer to parts of the document, which must outlive the commands that they give.
  const Document held = app_.document();
  // Panels fill what this frame's picture left free, even if a click now closes one.
  const Layout docks = layout();
  parts_->imgui.beginFrame(look, app_.display.surface(), now);
  if (held.hasScene() && !app_.display.withholdsPicture()) drawOverPicture();
  if (showsToolbar()) drawToolbar(app_, controls_, window_ != nullptr, wantedPicture_);
  drawPanels(docks);
  if (window_ != nullptr) window_->drawOnTop();
  parts_->imgui.endFrame();

  if (showsTimings() && parts_->timings.isDue(app_, now, kTimingInterval))
    app_.display.inspectNextFrame();
  if (wantedPicture_) savePicture(*wantedPicture_);
}

void Interface::savePicture(ivec2 size) {
  const Result<Image> picture = size.x > 0
                                    ? Slides(app_).draw({size, app_.clock().time, app_.camera()})
                                    : app_.display.snapshot();
  if (app_.display.isWaiting()) return;
  wantedPicture_.reset();
  if (!picture) return app_.messages.fail(picture.error());
  app_.host.save("mirrorball.png", encodePng(*picture));
}

void Interface::drawOverPicture() {
  drawPathProgress(app_);
  drawCompareOverlay(app_, controls_ != Controls::None);
  Settings settings = app_.settings();
  drawDiagrams({.scene = app_.scene(),
                .settings = settings,
                .view = app_.display.view(),
                .time = app_.clock().time,
                .renderer = app_.display.renderer(),
                .explanation = app_.display.explanation(),
                .timed = app_.display.inspection()});
  adjustSettings(app_, settings);
  if (app_.selection() && layout().panel == UiPanel::Scene)
    drawMoveHandles(app_, *app_.selection());
}

void Interface::drawPanels(const Layout& docks) {
  if (docks.lessonDock.size.x > 0) {
    beginDock("lesson", docks.lessonDock);
    if (std::exchange(scrolledLesson_, app_.document().lesson.get()) !=
        app_.document().lesson.get())
      ImGui::SetScrollY(0);
    if (app_.document().lesson) window_->drawLesson();
    endDock();
  }
  if (docks.panel == UiPanel::None) return;

  const char* title = kPanelTitles[std::to_underlying(docks.panel)];
  beginDock(title, docks.panelDock);
  text(title, 0, fonts().heading);
  ImGui::SameLine(ImGui::GetContentRegionMax().x - em(1.5F));
  if (iconButton("close", Icon::Close, "Close the panel")) togglePanel(app_, docks.panel);
  switch (docks.panel) {
    case UiPanel::Settings: parts_->settings.draw(app_); break;
    case UiPanel::Scene: parts_->scene.draw(app_); break;
    case UiPanel::Inspector: parts_->inspector.draw(app_); break;
    case UiPanel::Shaders: window_->drawShaderEditor(); break;
    case UiPanel::None: break;
  }
  endDock();
}

bool Interface::showsTimings() const {
  return app_.settings().diagram == Diagram::Cameras ||
         (layout().panel == UiPanel::Inspector && parts_->inspector.showsPasses());
}

}  // namespace mirrorball::ui
