#include "platform/native/shader_files.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/assets.hpp"
#include "io/disk.hpp"
#include "platform/native/utf8_path.hpp"
#include "scene/json.hpp"

namespace mirrorball {
namespace {

namespace fs = std::filesystem;

fs::path keptEditsPath() {
  const auto folder = [](const char* variable) {
    const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
    return fs::path(value != nullptr ? value : "");
  };
  fs::path state = folder("XDG_STATE_HOME");
  if (state.empty()) state = folder("LOCALAPPDATA");
  if (state.empty()) state = folder("HOME") / ".local" / "state";
  return state / "mirrorball" / "shader-edits.json";
}

}  // namespace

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
  std::sort(files_.begin(), files_.end(),
            [](const File& a, const File& b) { return a.name < b.name; });
}

std::vector<std::string> ShaderWatcher::files() const {
  std::vector<std::string> names(files_.size());
  std::transform(files_.begin(), files_.end(), names.begin(),
                 [](const File& file) { return file.name; });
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

Result<gl::ShaderSources::Edits> readKeptEdits() {
  gl::ShaderSources::Edits edits;
  const std::string path = utf8FromPath(keptEditsPath());
  const Result<Bytes> text = DiskFiles().read(path);
  if (!text) return edits;
  const JsonDocument document(**text, path);
  for (const Json::Member& edit : document.root().members()) {
    edits[std::string(edit.key)] = edit.value.text();
  }
  if (const Result<> read = document.status(); !read) return read.error();
  return edits;
}

Result<> keepEdits(const gl::ShaderSources::Edits& edits) {
  JsonMembers members;
  for (const auto& [file, text] : edits) members.emplace_back(file, jsonText(text));
  std::error_code error;
  fs::create_directories(keptEditsPath().parent_path(), error);
  return writeFile(utf8FromPath(keptEditsPath()), jsonObject(members) + "\n");
}

}  // namespace mirrorball
