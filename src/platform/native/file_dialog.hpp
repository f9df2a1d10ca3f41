// Choosing files to open, or a place to save. GLFW has no dialogs, so Dear ImGui draws this one.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace mirrorball {

class FileDialog {
 public:
  using Chosen = std::function<void(std::vector<std::string> paths)>;

  /// Files, or else the folder on show.
  void askToOpen(Chosen chosen);
  /// One path. Replacing a file takes a second press.
  void askToSave(std::string name, Chosen chosen);

  /// Call in every frame of the interface.
  void draw();

 private:
  struct Entry {
    std::string name;
    bool folder = false;
    bool selected = false;
  };

  void ask(bool saving, std::string name, Chosen chosen);
  void enter(const std::filesystem::path& folder);
  /// True if a file was double-clicked.
  bool drawEntries();
  /// False if the dialog should stay.
  bool accept();

  Chosen chosen_;
  bool saving_ = false;
  bool opening_ = false;  ///< The popup has yet to be opened.
  bool replacing_ = false;
  std::string folder_;
  std::string name_;
  std::vector<Entry> entries_;
};

}  // namespace mirrorball
