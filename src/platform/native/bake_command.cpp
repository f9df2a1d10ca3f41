#include "platform/native/bake_command.hpp"

#include <string>

#include "app/exports.hpp"
#include "io/files/disk.hpp"
#include "platform/native/headless_app.hpp"
#include "platform/native/terminal.hpp"

namespace mirrorball {

Result<> runBake(const Startup& startup, const std::string& folder, BakeFormat format, int size) {
  HeadlessApp headless;
  if (Result<> opened = headless.open(startup, ivec2(1)); !opened) return opened;
  if (!headless.filesGaveSky()) {
    return failure(startup.files.front() + ": a model has no sky to bake");
  }

  TerminalProgress progress;
  const Result<Loaded> maps = gatherExport(headless.app(), Export::Bake, size);
  if (!maps) return failure(maps.error());
  progress(folder, 0.8F);
  return writeFiles(folder, exportBakedLighting(bakedLightingIn(*maps), format, size),
                    headless.inputs());
}

}  // namespace mirrorball
