// The shaders on disk: which there are, and when one is saved.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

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

}  // namespace mirrorball
