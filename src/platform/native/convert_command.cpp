#include "platform/native/convert_command.hpp"

#include "io/disk.hpp"
#include "io/paths.hpp"
#include "io/picture.hpp"

namespace mirrorball {

Result<> runConvert(const std::string& input, const std::string& output, SkyTarget target, int size,
                    const LoadOptions& options) {
  const bool intoFolder = target == SkyTarget::Faces && !hasPictureExtension(output);
  const Result<ImageFileType> type = intoFolder ? ImageFileType::Hdr : imageFileType(output);
  if (!type) return type.error();

  DiskFiles disk;
  const Result<Loaded> loaded = load(disk, {&input, 1}, options);
  if (!loaded) return loaded.error();
  const std::optional<Sky> sky = loaded->scene ? loaded->scene->sky : loaded->sky;
  if (!sky) return errorIn(input, "this is a model, and only a sky can be converted");
  if (!sky->image) return errorIn(input, "the generated sky has no picture to convert");
  if (target != SkyTarget::Faces) {
    if (Result<> allowed = checkOutput(output, disk.inputs()); !allowed) return allowed;
  }

  Result<std::vector<NamedFile>> files =
      exportSky(*sky->image, {target, *type, size}, options.progress);
  if (!files) return errorIn(output, files.error().message);
  if (target != SkyTarget::Faces) return writeFile(output, files->front().bytes, disk.inputs());
  if (intoFolder) return writeFiles(output, *files, disk.inputs());
  for (NamedFile& file : *files) file.name = std::string(stem(output)) + "_" + file.name;
  return writeFiles(folderOf(output), *files, disk.inputs());
}

}  // namespace mirrorball
