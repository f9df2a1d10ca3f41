#include "platform/native/shader_watcher.hpp"

#include <algorithm>
#include <filesystem>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "core/assets.hpp"
#include "io/files/utf8_path.hpp"

namespace mirrorball {

namespace fs = std::filesystem;

ShaderWatcher::ShaderWatcher() {
  const Result<std::string> folder = findAsset("shaders");
  if (!folder) return;
  const fs::path root = pathFromUtf8(*folder);
  std::error_code error;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root, error)) {
    if (!entry.is_regular_file(error)) continue;
    files_.push_back({utf8FromPath(entry.path().lexically_relative(root)), entry.path(),
                      entry.last_write_time(error)});
  }
  std::ranges::sort(files_, [](const File& a, const File& b) { return a.name < b.name; });
}

std::vector<std::string> ShaderWatcher::files() const {
  std::vector<std::string> names(files_.size());
  std::ranges::transform(files_, names.begin(), [](const File& file) { return file.name; });
  return names;
}

const std::string* ShaderWatcher::saved() {
  const std::string* saved = nullptr;
  for (File& file : files_) {
    // An editor that saves by renaming leaves a moment with no file.
    std::error_code missing;
    const fs::file_time_type written = fs::last_write_time(file.path, missing);
    if (!missing && std::exchange(file.written, written) != written) saved = &file.name;
  }
  return saved;
}

}  // namespace mirrorball
