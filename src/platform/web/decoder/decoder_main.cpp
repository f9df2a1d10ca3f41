// The worker's two jobs: files to a packed Loaded, and a packed Loaded to a file to save.
#include <emscripten/emscripten.h>

#include <cstddef>
#include <new>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/load_sources.hpp"
#include "io/bundle.hpp"
#include "io/sky_export.hpp"
#include "io/transfer.hpp"
#include "io/zip.hpp"
#include "platform/web/decoder/host.hpp"
#include "platform/web/decoder/worker_files.hpp"
#include "scene/scene_file.hpp"

namespace mirrorball::web {
namespace {

/// The page cancels by ending the worker, so this never asks to stop.
bool reportProgress(std::string_view file, float share) {
  host::progress(file.data(), file.size(), share);
  return true;
}

std::vector<std::string> textsOf(Json array) {
  std::vector<std::string> texts;
  for (const Json& item : array.items()) texts.push_back(item.text());
  return texts;
}

/// The request is LoadJob's in web/worker/protocol.ts.
Result<NamedFile> loadRequested(std::string_view text) {
  const JsonDocument document(text, "the request");
  const Json request = document.root();
  WorkerFiles files(textsOf(request["localPaths"]));
  const LoadOptions options{.squareIsSphereMap = request["sphereMap"].boolean(),
                            .decodeExr = decodeExrInHost,
                            .progress = reportProgress};
  const Sources sources{request["scene"].text(), request["sky"].text(), request["model"].text(),
                        request["sceneJson"].text(), request["lessonPath"].text()};
  const std::vector<std::string> inputs = textsOf(request["inputs"]);
  if (const Result<> status = document.status(); !status) return failure(status.error());

  const Result<Loaded> loaded =
      inputs.empty() ? loadSources(files, sources, options) : load(files, inputs, options);
  if (!loaded) return failure(loaded.error());
  return NamedFile{"", pack(*loaded)};
}

Result<NamedFile> encodeExport(const std::string& what, const Loaded& input, int size) {
  if (input.scene) {
    if (input.extras.empty() && !needsBundle(*input.scene)) {
      return NamedFile{"scene.json", writeScene(*input.scene)};
    }
    Result<std::string> bundle = saveBundle(*input.scene, input.extras);
    if (!bundle) return failure(bundle.error());
    return NamedFile{what + ".zip", std::move(*bundle)};
  }
  if (!input.sky) return NamedFile{what + ".zip", writeZip(input.extras)};

  const Result<SkyTarget> target = skyTargetNamed(what);
  if (!target) return failure(target.error());
  auto files = exportSky(*input.sky->image, {.target = *target, .size = size}, reportProgress);
  if (!files) return failure(files.error());
  if (files->size() == 1) return std::move(files->front());
  return NamedFile{what + ".zip", writeZip(*files)};
}

void finish(const Result<NamedFile>& file) {
  if (!file) return host::fail(file.error().message.data(), file.error().message.size());
  host::deliver(file->name.data(), file->name.size(), file->bytes.data(), file->bytes.size());
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void runLoad(std::size_t requestSize) {
  std::set_new_handler(host::outOfMemory);
  finish(loadRequested(takeBytes(requestSize)));
}

/// What is offered is the export's name, and then its packed input.
EMSCRIPTEN_KEEPALIVE void runExport(std::size_t offered, std::size_t nameLength, int size) {
  std::set_new_handler(host::outOfMemory);
  const std::string bytes = takeBytes(offered);
  const Loaded input = unpack(std::string_view(bytes).substr(nameLength));
  finish(encodeExport(bytes.substr(0, nameLength), input, size));
}

}  // extern "C"
}  // namespace mirrorball::web
