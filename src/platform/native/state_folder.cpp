#include "platform/native/state_folder.hpp"

#include <cstdlib>
#include <filesystem>
#include <map>
#include <string>
#include <system_error>
#include <utility>

#include "io/files/disk.hpp"
#include "io/files/utf8_path.hpp"
#include "scene/file/json.hpp"

namespace mirrorball {
namespace {

namespace fs = std::filesystem;

fs::path stateFolder() {
  const auto folder = [](const char* variable) {
    const char* value = std::getenv(variable);
    return fs::path(value != nullptr ? value : "");
  };
  fs::path state = folder("XDG_STATE_HOME");
  if (state.empty()) state = folder("LOCALAPPDATA");
  if (state.empty()) state = folder("HOME") / ".local" / "state";
  return state / "mirrorball";
}

}  // namespace

StateFolder::StateFolder() : folder_(stateFolder() / "work") {}

StateFolder::Stamp StateFolder::stampOf(const fs::path& file) {
  std::error_code ignored;
  return {fs::last_write_time(file, ignored), fs::file_size(file, ignored)};
}

std::string StateFolder::pathOf(const std::string& fileName) const {
  std::error_code reportedByTheWrite;
  fs::create_directories(folder_, reportedByTheWrite);
  return utf8FromPath(folder_ / fileName);
}

void StateFolder::readChanges(App& app) {
  std::map<std::string, Stamp> present;
  for (const std::string& name : DiskFiles().list(utf8FromPath(folder_))) {
    if (name.ends_with(".json"))
      present[name.substr(0, name.size() - 5)] = stampOf(folder_ / pathFromUtf8(name));
  }
  const std::map<std::string, Stamp> before = std::exchange(seen_, present);
  for (const auto& [key, stamp] : before) {
    if (!present.contains(key)) app.keeper.storageChanged(key, "");
  }
  for (const auto& [key, stamp] : present) {
    if (before.contains(key) && before.at(key) == stamp) continue;
    if (const Result<Bytes> text = DiskFiles().read(pathOf(key + ".json")))
      app.keeper.storageChanged(key, **text);
  }
}

void StateFolder::readFirstReleaseEdits(App& app) {
  const fs::path file = stateFolder() / "shader-edits.json";
  const Result<Bytes> text = DiskFiles().read(utf8FromPath(file));
  if (!text) return;
  const JsonDocument document(**text, utf8FromPath(file));
  ShaderEdits edits;
  for (const auto& [path, edit] : document.root().members()) edits[std::string(path)] = edit.text();
  if (const Result<> read = document.status(); !read)
    return app.messages.warn(read.error().message);
  app.keeper.adoptFirstReleaseEdits(edits);
  std::error_code ignored;
  if (!hasFailed_) fs::rename(file, stateFolder() / "shader-edits.old.json", ignored);
}

Result<> StateFolder::store(const std::string& key, const std::string& text) {
  const std::string path = pathOf(key + ".json");
  if (text.empty()) {
    std::error_code ignored;
    fs::remove(pathFromUtf8(path), ignored);
    seen_.erase(key);
    return {};
  }
  Result<> written = writeFile(path, text);
  if (written) seen_[key] = stampOf(pathFromUtf8(path));
  hasFailed_ = hasFailed_ || !written;
  return written;
}

}  // namespace mirrorball
