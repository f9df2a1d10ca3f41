#include "platform/web/page/page.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/assets.hpp"
#include "io/loading/transfer.hpp"
#include "platform/web/page/preloaded.hpp"
#include "platform/web/page/replies.hpp"
#include "platform/web/page/tell.hpp"
#include "scene/file/json.hpp"

namespace mirrorball::web {

namespace {

// The script puts the assets at the root of the file system.
[[maybe_unused]] const bool kHasAssets = (setAssetRoots({""}), true);

}  // namespace

Page& page() {
  static Page* const instance = new Page;  // It goes when the whole heap does.
  return *instance;
}

void PageHost::load(int ticket, const LoadRequest& request) {
  if (std::optional<Loaded> loaded = loadPreloaded(request)) {
    return app().loader.finish(ticket, LoadAnswer{std::move(*loaded)});
  }
  tell("load", loadRequestJson(ticket, request));
}

void PageHost::readLesson(int ticket, const std::string& path) {
  tell("read lesson", jsonObject({{"ticket", std::to_string(ticket)}, {"path", jsonText(path)}}));
}

bool PageHost::fetchForLesson(int ticket, const std::string& name, const std::string& text) {
  tell("fetch for lesson", jsonObject({{"ticket", std::to_string(ticket)},
                                       {"name", jsonText(name)},
                                       {"text", jsonText(text)}}));
  return true;
}

void PageHost::store(const std::string& key, const std::string& text) {
  tell("name", key);
  tell("store", text);
}

void PageHost::keepZip(const std::string& key, const Scene& scene) {
  tell("name", key);
  // With any extra file in it, even a scene that names no file becomes a zip.
  tell("keep zip", pack({{.scene = scene, .extras = {{"key.txt", key}}}}));
}

void PageHost::dropZip(const std::string& key) { tell("drop zip", key); }

void PageHost::cancelLoad(int /*ticket*/) { tell("cancel"); }

void PageHost::chooseFiles() { tell("pick"); }

void PageHost::save(const std::string& name, std::string_view bytes) {
  tell("name", name);
  tell("file", bytes);
}

void PageHost::exportFile(Export what) { tell("export", kExportNames[std::to_underlying(what)]); }

void PageHost::share(Share what) { tell(what == Share::Link ? "copy link" : "copy embed code"); }

void PageHost::copyText(const char* text) { tell("copy", text); }

bool PageHost::linksInBackground() const { return gl::hasExtension("parallel_shader_compile"); }

void PageHost::notify(AppEvent event, std::string_view detail) {
  switch (event) {
    case AppEvent::Loaded: return tell("loaded", detail);
    case AppEvent::Failed: return tell("failed", detail);
    case AppEvent::Warned: return tell("warning", detail);
    case AppEvent::Settings: return tell("settings");
    case AppEvent::View: return tell("view");
    case AppEvent::Shaders: return;  // Work follows.
    case AppEvent::Work: return tell("work");
  }
}

}  // namespace mirrorball::web
