// The worker's two jobs: files to a packed Loaded, and a packed Loaded to a file to save.
#include <emscripten/emscripten.h>

#include <cstddef>
#include <new>
#include <string>
#include <string_view>

#include "io/export/export_file.hpp"
#include "io/gltf/meshopt.hpp"
#include "io/loading/transfer.hpp"
#include "platform/web/decoder/codec.hpp"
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

LoadOptions loadOptions() {
  return {
      .decodeExr = [](std::string_view bytes) { return callCodec<Image>("exr", bytes); },
      .decodeWebp = [](std::string_view bytes) { return callCodec<Image>("webp", bytes); },
      .decodeDraco = [](std::string_view bytes) { return callCodec<DracoMesh>("draco", bytes); },
      .decodeMeshopt =
          [](std::string_view bytes, const MeshoptLayout& layout) {
            std::string both(reinterpret_cast<const char*>(&layout), sizeof layout);
            return callCodec<std::string>("meshopt", both.append(bytes));
          },
      .progress = reportProgress};
}

/// The text is LoadJob's `request` in web/worker/protocol.ts.
Result<> runLoadJob(std::string_view text) {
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
      .skyLayout = static_cast<SkyLayoutChoice>(json["skyLayout"].number()),
      .texelsOnShow = static_cast<std::size_t>(json["texelsOnShow"].number())};
  if (const Result<> status = document.status(); !status) return failure(status.error());
  Result<LoadAnswer> answer = loadRequested(files, request, loadOptions());
  if (!answer) return failure(answer.error());
  packTo(*answer, host::beginOutput, host::writeOutput);
  host::deliver(nullptr, 0);
  return {};
}

Result<> runExportJob(std::string_view name, const Loaded& input, int size) {
  const Export what = *exportNamed(name);
  const Result<std::string> bytes = encodeExport(what, input, size, reportProgress);
  if (!bytes) return failure(bytes.error());
  host::beginOutput(bytes->size());
  host::writeOutput(bytes->data(), bytes->size());
  const std::string fileName = exportFileName(what, input);
  host::deliver(fileName.data(), fileName.size());
  return {};
}

void finish(const Result<>& done) {
  if (!done) host::fail(done.error().message.data(), done.error().message.size());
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
