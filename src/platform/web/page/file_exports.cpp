// What the script calls to bring files in and to take them out. The worker does the heavy part of
// both, so what crosses here is packed by io/loading/transfer.hpp.
#include <emscripten/emscripten.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <utility>

#include "app/exports.hpp"
#include "course/lesson.hpp"
#include "io/export/baked_lighting.hpp"
#include "io/loading/transfer.hpp"
#include "platform/web/page/page.hpp"
#include "platform/web/page/tell.hpp"
#include "scene/file/json.hpp"

namespace mirrorball::web {
namespace {

/// Without exceptions a failed `new` ends the program, so ask first.
bool hasRoomFor(std::size_t bytes) {
  constexpr std::size_t kRoomToDraw = std::size_t{4} << 20U;
  void* volatile trial = std::malloc(bytes + kRoomToDraw);
  const bool fits = trial != nullptr;
  std::free(trial);
  return fits;
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE bool pageHasScene() { return app().document().hasScene(); }

/// `authored` is what a page's author wrote, in which any fault is an error. `address` goes over
/// it, and gives what it can. Reset comes back to `start`.
EMSCRIPTEN_KEEPALIVE void pageOpen(const char* authored, const char* address, const char* start) {
  if (!succeeded(parseLink(authored))) return;
  OpenOptions options{.mayFallBack = *address != 0 && !app().document().hasScene()};
  options.start = salvageLink(start, options.problems).value_or(Link());
  options.problems.clear();
  const Result<Link> link = salvageLink(std::string(authored) + "&" + address, options.problems);
  if (succeeded(link)) app().loader.open(*link, std::move(options));
}

EMSCRIPTEN_KEEPALIVE bool pageIsLesson(const char* text) { return hasLessonHeader(text); }

EMSCRIPTEN_KEEPALIVE void pageFollowLink(const char* query) {
  succeeded(app().loader.followLink(query));
}

EMSCRIPTEN_KEEPALIVE void pageLoadSources(const char* sky, const char* model) {
  Sources sources{.sky = sky};
  if (*model != 0) sources.models = {model};
  app().loader.load(sources);
}

/// `names` is a JSON array.
EMSCRIPTEN_KEEPALIVE void pageOpenFiles(const char* names) {
  app().loader.openFiles(JsonDocument(names, "files").root().texts());
}

EMSCRIPTEN_KEEPALIVE bool pageIsLoading() { return app().loader.loading().has_value(); }

EMSCRIPTEN_KEEPALIVE void pageCancelLoad() { app().loader.cancel(); }

EMSCRIPTEN_KEEPALIVE void pageFailLoad(int ticket, const char* message) {
  app().loader.finish(ticket, failure(message));
}

EMSCRIPTEN_KEEPALIVE void pageFinishReading(int ticket, const char* text, bool isOwn) {
  app().loader.finishReading(ticket, text, isOwn);
}

/// What the worker made is offered, since a copy of it would stay as unused heap for good.
EMSCRIPTEN_KEEPALIVE void pageFinishLoad(int ticket, std::size_t size) {
  if (!hasRoomFor(size)) return tell("error", "not enough memory");
  app().loader.finish(ticket, unpackFrom(takeOffered));
}

/// Needs the GL context.
EMSCRIPTEN_KEEPALIVE void pageLateExportInput(const char* name, int size) {
  const Result<Export> what = exportNamed(name);
  if (!succeeded(what)) return;
  // Six faces of floats with their mips take 128 bytes for each texel of one, and packing copies
  // them.
  const auto side = static_cast<std::size_t>(std::clamp(size, 0, kLargestBake));
  if (isBake(*what) && !hasRoomFor(300 * side * side)) return tell("error", "not enough memory");
  Result<Loaded> input = gatherExport(app(), *what, size);
  if (succeeded(input)) answer(pack({std::move(*input)}));
}

}  // extern "C"
}  // namespace mirrorball::web
