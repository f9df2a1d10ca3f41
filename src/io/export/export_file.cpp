#include "io/export/export_file.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "io/export/bake_export.hpp"
#include "io/export/bundle.hpp"
#include "io/export/sky_export.hpp"
#include "io/files/zip.hpp"
#include "scene/file/scene_file.hpp"

namespace mirrorball {
namespace {

bool isPlainScene(const Loaded& input) {
  return input.scene && input.extras.empty() && !needsBundle(*input.scene);
}

}  // namespace

Result<Export> exportNamed(std::string_view name) {
  const auto found = std::ranges::find(kExportNames, name);
  if (found == kExportNames.end()) return unknownName("export", name, kExportNames);
  return static_cast<Export>(found - kExportNames.begin());
}

std::string exportFileName(Export what, const Loaded& input) {
  const std::string name(kExportNames[std::to_underlying(what)]);
  if (isPlainScene(input)) return name + ".json";
  return name + (input.sky && what != Export::Faces && !isBake(what) ? ".hdr" : ".zip");
}

Result<std::string> encodeExport(Export what, const Loaded& input, int size,
                                 const Progress& progress, ForEach forEach) {
  if (isPlainScene(input)) return writeScene(*input.scene);
  if (input.scene) return saveBundle(*input.scene, input.extras);
  if (isBake(what)) {
    const BakeFormat format = what == Export::BakeKtx2 ? BakeFormat::Ktx2 : BakeFormat::Hdr;
    return writeZip(exportBakedLighting(bakedLightingIn(input), format, size));
  }

  const SkyTarget target = *skyTargetNamed(kExportNames[std::to_underlying(what)]);
  Result<std::vector<NamedFile>> files =
      exportSky(*input.sky->image, {.target = target, .size = size}, progress, forEach);
  if (!files) return failure(files.error());
  return files->size() == 1 ? std::move(files->front().bytes) : writeZip(*files);
}

}  // namespace mirrorball
