#include "platform/native/convert_command.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/files/disk.hpp"
#include "io/files/paths.hpp"
#include "io/image/picture.hpp"
#include "platform/native/all_cores.hpp"

namespace mirrorball {

Result<SkyExport> conversionTo(const std::string& output, std::string_view layout, int size) {
  const Result<SkyTarget> target = skyTargetNamed(layout);
  if (!target) return failure(target.error());
  const bool intoFolder = *target == SkyTarget::Faces && !hasPictureExtension(output);
  const Result<ImageFileType> type = intoFolder ? ImageFileType::Hdr : imageFileType(output);
  if (!type) return failure(type.error());
  return SkyExport{*target, *type, size};
}

Result<> runConvert(const std::string& input, const std::string& output, const SkyExport& request,
                    const LoadOptions& options) {
  DiskFiles disk;
  const Result<Loaded> loaded = load(disk, {&input, 1}, options);
  if (!loaded) return failure(loaded.error());
  const std::optional<Sky> sky = loaded->scene ? loaded->scene->sky : loaded->sky;
  if (!sky) return errorIn(input, "this is a model, and only a sky can be converted");
  if (!sky->image) return errorIn(input, "the generated sky has no picture to convert");
  if (request.target != SkyTarget::Faces) {
    if (Result<> allowed = checkOutput(output, disk.inputs()); !allowed) return allowed;
  }

  Result<std::vector<NamedFile>> files =
      exportSky(*sky->image, request, options.progress, forEachOnAllCores);
  if (!files) return errorIn(output, files.error().message);
  if (request.target != SkyTarget::Faces)
    return writeFile(output, files->front().bytes, disk.inputs());
  if (!hasPictureExtension(output)) return writeFiles(output, *files, disk.inputs());
  for (NamedFile& file : *files) file.name = std::string(stem(output)) + "_" + file.name;
  return writeFiles(folderOf(output), *files, disk.inputs());
}

}  // namespace mirrorball
