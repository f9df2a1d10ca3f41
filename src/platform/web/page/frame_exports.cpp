// What the script calls to draw, and to get and give back the GL context.
#include <emscripten/emscripten.h>

#include "core/assets.hpp"
#include "platform/web/page/page.hpp"
#include "platform/web/page/replies.hpp"
#include "platform/web/page/tell.hpp"
#include "platform/web/page/webgl_context.hpp"

namespace mirrorball::web {
namespace {

bool usesTracer() {
  const Settings& settings = app().settings();
  return tracesPaths(settings) || settings.reflectionMode == ReflectionMode::Raytraced ||
         settings.compareView == CompareView::Error ||
         (settings.compareView == CompareView::Split &&
          settings.compareMode == CompareMode::Raytraced);
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void pageAttach() { succeeded(openContext()); }

EMSCRIPTEN_KEEPALIVE void pageDetach() {
  page().slides.reset();
  app().display.releaseGpu();
  closeContext();
}

EMSCRIPTEN_KEEPALIVE void pageResize(float width, float height, int columns, int rows,
                                     bool handheld) {
  app().display.resize({{width, height}, {columns, rows}, handheld});
}

EMSCRIPTEN_KEEPALIVE bool pageAdaptsQuality() { return app().settings().qualityAdaptive; }

EMSCRIPTEN_KEEPALIVE bool pageIsWaiting() { return app().display.isWaiting(); }

EMSCRIPTEN_KEEPALIVE bool pageIsCompilingEdits() { return app().display.isCompilingEdits(); }

EMSCRIPTEN_KEEPALIVE bool pageNeedsFrame() {
  return app().document().hasScene() && app().display.needsFrame();
}

EMSCRIPTEN_KEEPALIVE bool pageLacksFonts() { return page().panels.lacksFonts(); }

EMSCRIPTEN_KEEPALIVE void pageFontsArrived() { app().display.invalidate(); }

EMSCRIPTEN_KEEPALIVE void pageFrame(double now) { succeeded(app().display.frame(now)); }

EMSCRIPTEN_KEEPALIVE void pageRenderAt(double seconds) {
  succeeded(app().display.renderAt(seconds));
}

/// Whether a tracer has slices of a still picture left to do.
EMSCRIPTEN_KEEPALIVE bool pageIsTracing() {
  return usesTracer() && !app().display.playing() && !app().display.renderer().settled();
}

/// The path tracer's shaders are fetched when they are first needed.
EMSCRIPTEN_KEEPALIVE bool pageLacksTracer() {
  return tracesPaths(app().settings()) && !findAsset("shaders/trace/paths/path.glsl");
}

/// So is the code for all rays, once a picture has been asked for that they would improve.
EMSCRIPTEN_KEEPALIVE bool pageWantsRays() {
  return !findAsset("shaders/trace/bvh.glsl") && app().display.pictureCount() > 0 &&
         !app().display.renderer().settled();
}

/// Answers with RGBA bytes and returns the width.
EMSCRIPTEN_KEEPALIVE int pageSnapshot() {
  const Result<Image> image = app().display.snapshot();
  return succeeded(image) ? answerWithPixels(*image) : 0;
}

EMSCRIPTEN_KEEPALIVE void pageExplain(float x, float y) {
  answer(explanationJson(app().display.explain({x, y})));
}

EMSCRIPTEN_KEEPALIVE void pageStatistics() {
  if (!succeeded(app().display.measure())) return;
  answer(statisticsJson(app().display.inspection(), app().display.wrongShare()));
}

}  // extern "C"
}  // namespace mirrorball::web
