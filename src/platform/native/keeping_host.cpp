#include "platform/native/keeping_host.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "io/export/bundle.hpp"
#include "io/files/disk.hpp"
#include "io/files/utf8_path.hpp"

namespace mirrorball {

void KeepingHost::readKeptWork() {
  folder_.readChanges(app());
  folder_.readFirstReleaseEdits(app());
}

void KeepingHost::keepInStep() {
  folder_.readChanges(app());
  if (std::exchange(hasNewWork_, false)) app().keeper.keepPresent();
}

void KeepingHost::store(const std::string& key, const std::string& text) {
  if (const Result<> stored = folder_.store(key, text); !stored) {
    app().messages.warn("Your work cannot be kept for later, so save it. " +
                        stored.error().message);
  }
}

void KeepingHost::keepZip(const std::string& key, const Scene& scene) {
  start(0, "your work",
        [this, key, scene, path = pathOfZip(key)](const Progress&) -> BackgroundJob::Finish {
          const Result<std::string> bytes = saveBundle(scene);
          const Result<> written = bytes ? writeFile(path, *bytes) : failure(bytes.error());
          return [this, key, written] { app().keeper.zipWasKept(key, written); };
        });
}

void KeepingHost::dropZip(const std::string& key) {
  std::error_code ignored;
  std::filesystem::remove(pathFromUtf8(pathOfZip(key)), ignored);
}

void KeepingHost::notify(AppEvent event, std::string_view detail) {
  DiskHost::notify(event, detail);
  hasNewWork_ = hasNewWork_ || event == AppEvent::Work;
}

}  // namespace mirrorball
