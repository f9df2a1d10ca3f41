// The Dear ImGui interface: toolbar, panels and diagrams. It makes its context, fonts and GL
// objects only when it first has something to show.
#pragma once

#include <memory>
#include <optional>

#include "app/app.hpp"
#include "app/controls.hpp"

namespace mirrorball::ui {

/// What a window draws for itself and a page has in HTML, and so does not link.
class WindowParts {
 public:
  virtual ~WindowParts() = default;

  /// These two fill a panel.
  virtual void drawLesson() = 0;
  virtual void drawShaderEditor() = 0;
  /// Messages, progress and dialogs.
  virtual void drawOnTop() = 0;
};

class Interface final : public Overlay {
 public:
  /// Becomes the application's overlay for as long as it lives. A page has no `window`.
  explicit Interface(App& app, WindowParts* window = nullptr);
  ~Interface() override;
  Interface(const Interface&) = delete;
  Interface& operator=(const Interface&) = delete;

  void setControls(Controls controls);
  /// What ui.theme=auto follows.
  void setSystemDark(bool dark);

  /// The last frame had something to show, but no fonts: a page fetches them only then.
  bool lacksFonts() const { return lacksFonts_; }

  bool input(const InputEvent& event) override;
  bool needsFrame() const override;
  vec4 insets() const override;
  void draw(double now) override;
  void releaseGpu() override;

 private:
  struct Parts;
  struct Layout;

  float fontSize() const;
  Layout layout() const;
  bool showsToolbar() const;
  bool showsAnything() const;
  bool showsTimings() const;
  bool shortcut(const KeyEvent& event);
  void drawParts(double now);
  void drawOverPicture();
  void savePicture(ivec2 size);
  void drawPanels(const Layout& docks);

  App& app_;
  WindowParts* window_;
  std::unique_ptr<Parts> parts_;
  /// A page downloads `drawParts` and all that only it calls along with the fonts. Called through
  /// this pointer, it stays a function of its own, at which scripts/lib/split_page.ts can cut.
  void (Interface::*drawParts_)(double) = &Interface::drawParts;
  Controls controls_ = Controls::Lesson;
  const Lesson* scrolledLesson_ = nullptr;  ///< Only compared: a new one starts at its top.
  bool systemDark_ = true;
  bool hidden_ = false;
  /// The size of the slide to save, or 0 for the picture as it is.
  std::optional<ivec2> wantedPicture_;
  bool pointedAt_ = false;
  bool lacksFonts_ = false;
  bool shown_ = false;
};

}  // namespace mirrorball::ui
