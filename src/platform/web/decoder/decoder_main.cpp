// The worker's two jobs: files to a packed Loaded, and a packed Loaded to a file to save.
#include <emscripten/emscripten.h>

#include <cstddef>
#include <new>
#include <string>
#include <string_view>
#include <utility>

#include "io/export/export_file.hpp"
#include "io/loading/transfer.hpp"
#include "platform/web/decoder/host.hpp"
#include "platform/web/decoder/worker_files.hpp"
#include "scene/file/json.hpp"

namespace mirrorball::web {
namespace {

/// The page cancels by ending the worker, so this never asks to stop.
bool reportProgress(std::string_view file, float share) {
  host::progress(file.data(), file.size(), share);
  return true;
}

/// The text is LoadJob's `request` in web/worker/protocol.ts.
Result<NamedFile> runLoadJob(std::string_view text) {
  const JsonDocument document(text, "the request");
  const Json json = document.root();
  WorkerFiles files(json["localPaths"].texts());
  const LoadRequest request{
      .sources = {json["scene"].text(), json["sky"].text(), json["models"].texts()},
      .sceneJson = json["sceneJson"].text(),
      .lessonPath = json["lessonPath"].text(),
      .files = json["files"].texts(),
      .earlierFiles = json["earlierFiles"].texts(),
      .completesModel = json["completesModel"].boolean(),
      .skyLayout = static_cast<SkyLayoutChoice>(json["skyLayout"].number())};
  if (const Result<> status = document.status(); !status) return failure(status.error());
  Result<LoadAnswer> answer =
      loadRequested(files, request, {.decodeExr = decodeExrInHost, .progress = reportProgress});
  if (!answer) return failure(answer.error());
  return NamedFile{"", pack(std::move(*answer))};
}

Result<NamedFile> runExportJob(std::string_view name, const Loaded& input, int size) {
  const Export what = *exportNamed(name);
  Result<std::string> bytes = encodeExport(what, input, size, reportProgress);
  if (!bytes) return failure(bytes.error());
  return NamedFile{exportFileName(what, input), std::move(*bytes)};
}

void finish(const Result<NamedFile>& file) {
  if (!file) return host::fail(file.error().message.data(), file.error().message.size());
  host::deliver(file->name.data(), file->name.size(), file->bytes.data(), file->bytes.size());
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void runLoad(std::size_t requestSize) {
  std::set_new_handler(host::outOfMemory);
  finish(runLoadJob(takeBytes(requestSize)));
}

/// What is offered is the export's name, and then its packed input.
EMSCRIPTEN_KEEPALIVE void runExport(std::size_t offered, std::size_t nameLength, int size) {
  std::set_new_handler(host::outOfMemory);
  const std::string bytes = takeBytes(offered);
  const Loaded input = unpack(std::string_view(bytes).substr(nameLength)).named;
  finish(runExportJob(bytes.substr(0, nameLength), input, size));
}

}  // extern "C"
}  // namespace mirrorball::web
