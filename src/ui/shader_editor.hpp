// Editing the GLSL in the window. The picture follows a moment after the typing stops.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/app.hpp"

namespace mirrorball::ui {

class ShaderEditor {
 public:
  /// Every file under shaders/, in order.
  explicit ShaderEditor(std::vector<std::string> files) : files_(std::move(files)) {}

  /// Fills the current window.
  void draw(App& app);
  /// Hands over typing that is due, or with `now`, all of it. Call it in every frame.
  void flush(App& app, bool now);
  /// After a file changed on disk.
  void reread();

 private:
  void drawFileChooser(App& app);
  void drawText(const App& app, float height);
  void show(App& app, const std::string& path);
  void replace(App& app, std::optional<std::string> text);

  std::vector<std::string> files_;
  std::string path_;
  std::string text_;
  std::string shipped_;
  std::string lesson_;             ///< The one that the file was chosen for.
  std::optional<double> typedAt_;  ///< If the application has not had the text yet.
  std::string replaced_;           ///< What a button last threw away, so that it can come back.
};

}  // namespace mirrorball::ui
