// Editing the GLSL in the window. The picture follows a moment after the typing stops.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/app.hpp"
#include "course/checking.hpp"

namespace mirrorball::ui {

class ShaderEditor {
 public:
  /// Every file under shaders/, in order.
  explicit ShaderEditor(std::vector<std::string> files) : files_(std::move(files)) {}

  /// Fills the current window.
  void draw(App& app);
  /// After a file changed on disk.
  void reread() { shown_.ownEdits.reset(); }

 private:
  void follow(const Document& document);
  void drawFileChooser(const App& app);
  void drawText(App& app, float height);
  void drawChecks(const App& app);

  std::vector<std::string> files_;
  std::vector<std::string> onOffer_;
  std::string path_;
  std::string text_;
  Document shown_;  ///< What the three above were taken from.
  bool wasReplaced_ = false;
  std::optional<std::vector<ExerciseResult>> results_;  ///< Nothing once they are out of date.
};

}  // namespace mirrorball::ui
