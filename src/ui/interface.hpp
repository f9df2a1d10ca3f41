// The Dear ImGui interface: toolbar, panels and diagrams. It makes its context, fonts and GL
// objects only when it first has something to show.
#pragma once

#include <memory>

#include "app/app.hpp"

namespace mirrorball::ui {

class Interface final : public Overlay {
 public:
  /// On a page, lessons, shader editing and messages are HTML, so the canvas leaves them out.
  enum class Place : std::uint8_t { Window, Page };

  /// Becomes the application's overlay for as long as it lives.
  Interface(App& app, Place place);
  ~Interface() override;

  /// What ui.theme=auto follows.
  void setSystemDark(bool dark);

  bool input(const InputEvent& event) override;
  bool needsFrame() const override;
  void draw(double now) override;
  void releaseGpu() override;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mirrorball::ui
