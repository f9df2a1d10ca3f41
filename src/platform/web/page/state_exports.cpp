// What the script calls to read and change the state. None of it needs the GL context.
#include <emscripten/emscripten.h>

#include <string>
#include <vector>

#include "app/camera_motion.hpp"
#include "app/lesson.hpp"
#include "platform/web/page/page.hpp"
#include "platform/web/page/replies.hpp"
#include "platform/web/page/tell.hpp"
#include "scene/json.hpp"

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
  if (succeeded(document.status())) succeeded(app().set(list));
}

/// A setting as a reader changes it by hand, which lasts until another scene is loaded.
EMSCRIPTEN_KEEPALIVE void pageAdjust(const char* name, double value) {
  const Result<const SettingInfo*> info = findSetting(name);
  if (succeeded(info)) app().set(**info, value);
}

EMSCRIPTEN_KEEPALIVE void pageSetControls(const char* text) {
  const Result<Controls> controls = parseControls(text);
  if (succeeded(controls)) app().setControls(*controls);
}

EMSCRIPTEN_KEEPALIVE void pageSetDark(bool dark) { page().panels.setSystemDark(dark); }

EMSCRIPTEN_KEEPALIVE void pageLessons() { answer(lessonListJson()); }

EMSCRIPTEN_KEEPALIVE void pageLesson() {
  answer(app().lesson() != nullptr ? lessonJson(*app().lesson()) : "null");
}

EMSCRIPTEN_KEEPALIVE void pageLink() { answer(linkQuery(app().link())); }

EMSCRIPTEN_KEEPALIVE void pageMarkStart() { app().markStart(); }

EMSCRIPTEN_KEEPALIVE void pageReset() { app().reset(); }

EMSCRIPTEN_KEEPALIVE void pageCamera() { answer(cameraJson(app().camera())); }

EMSCRIPTEN_KEEPALIVE void pageSetCamera(float x, float y, float z, float targetX, float targetY,
                                        float targetZ, float fov) {
  const Camera camera{{x, y, z}, {targetX, targetY, targetZ}, fov};
  if (!isUsable(camera)) {
    return tell("error", "a camera needs two different points and a field of view below 180");
  }
  app().setCamera(camera);
}

EMSCRIPTEN_KEEPALIVE double pageTime() { return app().clock().time; }

EMSCRIPTEN_KEEPALIVE void pageSetTime(double seconds) { app().setTime(seconds); }

EMSCRIPTEN_KEEPALIVE bool pagePaused() { return app().clock().paused; }

EMSCRIPTEN_KEEPALIVE void pageSetPaused(bool paused) { app().setPaused(paused); }

EMSCRIPTEN_KEEPALIVE void pageStep(int steps) { app().step(steps); }

EMSCRIPTEN_KEEPALIVE void pageExplanation() { answer(explanationJson(app().explanation())); }

EMSCRIPTEN_KEEPALIVE void pageShader(const char* path) {
  const Result<std::string> text = app().shaders().text(path);
  if (succeeded(text)) answer(*text);
}

EMSCRIPTEN_KEEPALIVE void pageShaderEdits() { answer(shaderEditsJson(app().shaders().edits)); }

EMSCRIPTEN_KEEPALIVE void pageShaderError() { answer(app().shaderError()); }

EMSCRIPTEN_KEEPALIVE void pageEditShader(const char* path, const char* text) {
  app().editShader(path, text);
}

EMSCRIPTEN_KEEPALIVE void pageResetShader(const char* path) { app().editShader(path, {}); }

}  // extern "C"
}  // namespace mirrorball::web
