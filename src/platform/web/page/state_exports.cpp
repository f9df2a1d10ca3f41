// What the script calls to read and change the state. None of it needs the GL context.
#include <emscripten/emscripten.h>

#include <string>
#include <utility>
#include <vector>

#include "app/document/sharing.hpp"
#include "platform/web/page/page.hpp"
#include "platform/web/page/replies.hpp"
#include "platform/web/page/tell.hpp"
#include "scene/file/json.hpp"
#include "scene/graph/camera_motion.hpp"

namespace mirrorball::web {
extern "C" {

EMSCRIPTEN_KEEPALIVE void pageSettings() { answer(settingsJson(app().settings())); }

EMSCRIPTEN_KEEPALIVE void pageSettingsTable() { answer(settingsTableJson()); }

/// `changes` is a JSON object whose values are all text.
EMSCRIPTEN_KEEPALIVE void pageSet(const char* changes) {
  const JsonDocument document(changes, "settings");
  std::vector<SettingChange> list;
  for (const Json::Member& member : document.root().members()) {
    list.push_back({std::string(member.key), member.value.text()});
  }
  if (!succeeded(document.status())) return;
  const Result<Command> set = command::set(list);
  if (succeeded(set)) app().loader.runInOrder(*set);
}

/// A setting as a reader changes it by hand, which lasts until another scene is loaded.
EMSCRIPTEN_KEEPALIVE void pageAdjust(const char* name, double value) {
  const Result<const SettingInfo*> info = findSetting(name);
  if (succeeded(info)) app().run(command::adjust(**info, value));
}

EMSCRIPTEN_KEEPALIVE void pageSetControls(const char* text) {
  const Result<Controls> controls = parseControls(text);
  if (succeeded(controls)) page().panels.setControls(*controls);
}

EMSCRIPTEN_KEEPALIVE void pageCheckControls(const char* names) { succeeded(parseControls(names)); }

EMSCRIPTEN_KEEPALIVE void pageSetDark(bool dark) { page().panels.setSystemDark(dark); }

/// The points that panels take from the picture's right and bottom.
EMSCRIPTEN_KEEPALIVE void pageInsets() {
  const vec4 insets = page().panels.insets();
  answer(jsonArray({jsonNumber(insets.z), jsonNumber(insets.w)}));
}

EMSCRIPTEN_KEEPALIVE void pageShare() {
  const SharedLink shared = shareAsLink(app().document());
  answer(jsonObject({{"link", jsonText(linkQuery(shared.link))},
                     {"leftOut", jsonText(leftOutSentence(shared))},
                     {"wholeFile", jsonText(kExportNames[std::to_underlying(shared.wholeFile)])}}));
}

EMSCRIPTEN_KEEPALIVE void pageStartFrom(const char* query) {
  const Result<Link> link = parseLink(query);
  if (succeeded(link)) app().loader.runInOrder(command::startFrom(*link));
}

EMSCRIPTEN_KEEPALIVE void pageReset() { app().loader.runInOrder(command::reset()); }

EMSCRIPTEN_KEEPALIVE void pageCamera() { answer(cameraJson(app().camera())); }

EMSCRIPTEN_KEEPALIVE void pageSetCamera(float x, float y, float z, float targetX, float targetY,
                                        float targetZ, float fov) {
  const Camera camera{{x, y, z}, {targetX, targetY, targetZ}, fov};
  if (!isUsable(camera)) {
    return tell("error", "a camera needs two different points and a field of view below 180");
  }
  app().loader.runInOrder(command::moveCamera(camera));
}

EMSCRIPTEN_KEEPALIVE double pageTime() { return app().clock().time; }

EMSCRIPTEN_KEEPALIVE void pageSetTime(double seconds) {
  app().loader.runInOrder(command::setTime(seconds));
}

EMSCRIPTEN_KEEPALIVE bool pagePaused() { return app().clock().paused; }

EMSCRIPTEN_KEEPALIVE void pageSetPaused(bool paused) {
  app().loader.runInOrder(command::setPaused(paused));
}

EMSCRIPTEN_KEEPALIVE void pageStep(int steps) { app().loader.runInOrder(command::step(steps)); }

EMSCRIPTEN_KEEPALIVE void pageExplanation() {
  answer(explanationJson(app().display.explanation()));
}

}  // extern "C"
}  // namespace mirrorball::web
