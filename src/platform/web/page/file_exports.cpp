// What the script calls to bring files in and to take them out. The worker does the heavy part of
// both, so what crosses here is a packed Loaded.
#include <emscripten/emscripten.h>

#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "app/exports.hpp"
#include "app/lesson.hpp"
#include "core/text.hpp"
#include "io/transfer.hpp"
#include "platform/web/page/page.hpp"
#include "platform/web/page/tell.hpp"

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

Result<Loaded> exportInput(std::string_view what) {
  Loaded input;
  if (what == "scene" || what == "homework") {
    input.scene = sceneToSave(app());
    if (what == "homework") input.extras = homeworkExtras(app());
  } else if (what == "bake") {
    const Result<BakedLighting> lighting = bakedLighting(app());
    if (!lighting) return failure(lighting.error());
    input.extras = exportBakedLighting(*lighting);
  } else if (nearestName(what, kExportNames) == what) {
    const auto image = skyImage(app());
    if (!image) return failure(image.error());
    input.sky = Sky{app().scene().sky.source, *image};
  } else {
    return unknownName("export", what, kExportNames);
  }
  return input;
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE bool pageHasScene() { return app().hasScene(); }

EMSCRIPTEN_KEEPALIVE void pageOpen(const char* query) {
  const Result<Link> link = parseLink(query);
  if (succeeded(link)) app().open(*link);
}

/// For a link whose lesson is not built in, with that lesson's text.
EMSCRIPTEN_KEEPALIVE void pageOpenWithLesson(const char* query, const char* text) {
  const Result<Link> link = parseLink(query);
  if (!succeeded(link)) return;
  Result<Lesson> lesson = parseLesson(text, link->lesson);
  if (succeeded(lesson)) app().open(*link, std::make_shared<const Lesson>(std::move(*lesson)));
}

EMSCRIPTEN_KEEPALIVE bool pageIsLesson(const char* text) { return looksLikeLesson(text); }

EMSCRIPTEN_KEEPALIVE void pageFollowLink(const char* query) { succeeded(app().followLink(query)); }

EMSCRIPTEN_KEEPALIVE void pageLoadSources(const char* sky, const char* model) {
  app().load({.sky = sky, .model = model});
}

EMSCRIPTEN_KEEPALIVE int pageBeginLoad(const char* name) { return app().beginLoad(name); }

EMSCRIPTEN_KEEPALIVE void pageCancelLoad() { app().cancelLoad(); }

EMSCRIPTEN_KEEPALIVE void pageFailLoad(int ticket, const char* message) {
  app().finishLoad(ticket, failure(message));
}

EMSCRIPTEN_KEEPALIVE void pageFinishLoad(int ticket, const char* packed, std::size_t size) {
  if (!hasRoomFor(size)) return tell("error", "not enough memory");
  Loaded loaded = unpack({packed, size});
  for (const std::string& warning : loaded.warnings) tell("warning", warning);
  app().finishLoad(ticket, std::move(loaded));
}

/// Needs the GL context.
EMSCRIPTEN_KEEPALIVE void pageExportInput(const char* what) {
  const Result<Loaded> input = exportInput(what);
  if (succeeded(input)) answer(pack(*input));
}

}  // extern "C"
}  // namespace mirrorball::web
