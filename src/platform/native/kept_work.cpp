#include "platform/native/kept_work.hpp"

#include <cstdlib>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "io/bundle.hpp"
#include "io/disk.hpp"
#include "io/utf8_path.hpp"
#include "scene/json.hpp"

namespace mirrorball {
namespace {

namespace fs = std::filesystem;

constexpr const char* kEditsFile = "shader-edits.json";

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

Result<std::string> keep(const char* name, std::string_view bytes) {
  std::error_code reportedByTheWrite;
  fs::create_directories(stateFolder(), reportedByTheWrite);
  std::string path = utf8FromPath(stateFolder() / name);
  if (const Result<> written = writeFile(path, bytes); !written) return failure(written.error());
  return path;
}

}  // namespace

Result<gl::ShaderSources::Edits> readKeptEdits() {
  gl::ShaderSources::Edits edits;
  const std::string path = utf8FromPath(stateFolder() / kEditsFile);
  const Result<Bytes> text = DiskFiles().read(path);
  if (!text) return edits;
  const JsonDocument document(**text, path);
  for (const Json::Member& edit : document.root().members()) {
    edits[std::string(edit.key)] = edit.value.text();
  }
  if (const Result<> read = document.status(); !read) return failure(read.error());
  return edits;
}

Result<> keepEdits(const gl::ShaderSources::Edits& edits) {
  JsonMembers members;
  for (const auto& [file, text] : edits) members.emplace_back(file, jsonText(text));
  const Result<std::string> kept = keep(kEditsFile, jsonObject(members) + "\n");
  return kept ? Result<>() : failure(kept.error());
}

Result<std::string> keepUnsavedScene(const Scene& scene) {
  const Result<std::string> bundle = saveBundle(scene);
  return bundle ? keep("unsaved-scene.zip", *bundle) : bundle;
}

}  // namespace mirrorball
