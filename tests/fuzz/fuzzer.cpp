// libFuzzer's entry to everything that reads users' input. An input is a list of named files. One
// called "link" or "lesson" goes to that parser, and the rest are loaded as if dropped together.
// Besides not crashing, whatever is accepted must be safe to draw and must save and open again.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "core/assets.hpp"
#include "course/homework.hpp"
#include "course/lesson.hpp"
#include "course/link.hpp"
#include "fuzz/seeds.hpp"
#include "io/export/bundle.hpp"
#include "io/export/sky_export.hpp"
#include "io/loading/placement.hpp"
#include "io/loading/transfer.hpp"
#include "scene/file/scene_file.hpp"
#include "support/gltf_fixtures.hpp"
#include "support/model_promises.hpp"

namespace mirrorball::test {
namespace {

void require(bool holds, const std::string& what) {
  if (holds) return;
  (void)std::fprintf(stderr, "broken promise: %s\n", what.c_str());
  std::abort();
}

template <typename T>
void requireOk(const Result<T>& result) {
  require(static_cast<bool>(result), errorOf(result));
}

FileList filesIn(std::string_view input) {
  FileList files;
  while (input.starts_with(kFileMark) && files.size() < 12) {
    input.remove_prefix(kFileMark.size());
    const std::string_view file = input.substr(0, input.find(kFileMark));
    const std::size_t nameEnd = std::min(file.find('\n'), file.size());
    files.push_back({std::string(file.substr(0, nameEnd)),
                     std::string(file.substr(std::min(nameEnd + 1, file.size())))});
    input.remove_prefix(file.size());
  }
  return files;
}

void checkFiles(const FileList& files) {
  LoadOptions options = gltfOptions();
  options.skyLayout = files.size() == 2 ? SkyLayoutChoice::Spheremap : SkyLayoutChoice::Auto;
  const Result<Loaded> loaded = loadFiles(files, {}, options);
  if (!loaded) return;
  (void)readHomework(loaded->extras);
  for (const LoadedModel& model : loaded->models) {
    const std::string broken = brokenPromise(*model.model);
    require(broken.empty(), broken);
  }
  if (loaded->scene) requireOk(parseScene(writeScene(*loaded->scene), "written"));

  const SkyImage* sky = loaded->sky ? loaded->sky->image.get() : nullptr;
  if (sky != nullptr && sky->images[0].texels.size() > 4096) return;  // The rest would be slow.
  if (sky != nullptr)
    requireOk(exportSky(
        *sky, {static_cast<SkyTarget>(files[0].bytes.size() % 4), ImageFileType::Hdr, 3}));
  Scene scene;
  applyLoaded(scene, unpack(pack({*loaded})).named);
  // With a scene of the fuzzer's making, a model could be placed beyond what a file may say.
  if (loaded->scene && !loaded->models.empty()) return;
  requireOk(loadFiles({{"saved.zip", *saveBundle(scene)}}, {}, gltfOptions()));
}

void check(std::string_view input) {
  const FileList files = filesIn(input);
  if (files.empty()) return;
  if (files[0].name == "link") {
    if (const Result<Link> link = parseLink(files[0].bytes)) requireOk(parseLink(linkQuery(*link)));
  } else if (files[0].name == "lesson") {
    if (const Result<Lesson> lesson = parseLesson(files[0].bytes, "lesson")) {
      (void)lessonJson(*lesson);
    }
  } else {
    checkFiles(files);
  }
}

}  // namespace
}  // namespace mirrorball::test

/// Run from the checkout's root. The last argument is the corpus's folder.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  mirrorball::setAssetRoots({"."});
  mirrorball::test::writeSeeds((*arguments)[*count - 1]);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  mirrorball::test::check({reinterpret_cast<const char*>(data), size});
  return 0;
}
