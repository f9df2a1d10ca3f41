// The shaders on disk: which there are, when one is saved, and where the editor's edits are kept
// between runs.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "gl/shader_sources.hpp"

namespace mirrorball {

class ShaderWatcher {
 public:
  ShaderWatcher();

  /// Inside shaders/, in order.
  std::vector<std::string> files() const;
  /// One that was saved since the last call, or null.
  const std::string* saved();

 private:
  struct File {
    std::string name;
    std::filesystem::path path;
    std::filesystem::file_time_type written;
  };

  std::vector<File> files_;
};

/// From the user's state folder. None if there is no such file.
Result<gl::ShaderSources::Edits> readKeptEdits();
Result<> keepEdits(const gl::ShaderSources::Edits& edits);

}  // namespace mirrorball
