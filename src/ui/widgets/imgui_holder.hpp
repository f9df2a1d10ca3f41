// A Dear ImGui context with its GL backend, fed from the application's own input events. Dear
// ImGui's platform backends are not used: on a page they would take the whole document's input.
#pragma once

#include <optional>

#include "app/host.hpp"
#include "app/input.hpp"
#include "app/view.hpp"
#include "ui/widgets/style.hpp"

namespace mirrorball::ui {

class ImGuiHolder {
 public:
  /// `takesTab`: the Tab key moves into the panels, as it may where there is no page to move on to.
  ImGuiHolder(Host& host, bool takesTab);
  ~ImGuiHolder();
  ImGuiHolder(const ImGuiHolder&) = delete;
  ImGuiHolder& operator=(const ImGuiHolder&) = delete;

  /// True if the event was aimed at a window.
  bool input(const InputEvent& event);
  /// Input is waiting, or what it began, such as a tooltip, is not over.
  bool needsFrame() const;
  /// A button is held or a menu is open.
  bool inUse() const;

  void beginFrame(const Look& look, const Surface& surface, double now);
  void endFrame(unsigned framebuffer = 0);

 private:
  bool pointer(const PointerEvent& event);
  bool key(const KeyEvent& event);
  bool holdsKeyboard() const;
  bool covers(vec2 position) const;
  void wake();

  ImGuiContext* context_;
  bool takesTab_;
  Look look_;
  ivec2 pixels_{0};
  double now_ = 0;

  std::optional<int> captured_;  ///< The pointer that went down on a window.
  int othersDown_ = 0;           ///< Pointers that went down on the picture.
  bool hovering_ = false;
  bool navigating_ = false;  ///< The keyboard belongs to the panels.
  int framesOwed_ = 0;
  bool woken_ = false;
  double awakeUntil_ = 0;
};

}  // namespace mirrorball::ui
