#include "platform/web/page/page.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/assets.hpp"
#include "platform/web/page/preloaded.hpp"
#include "platform/web/page/tell.hpp"
#include "scene/json.hpp"

namespace mirrorball::web {

Page& page() {
  static Page* const instance = [] {
    setAssetRoots({""});
    return new Page;  // It goes when the whole heap does.
  }();
  return *instance;
}

void PageHost::load(int ticket, const Sources& sources) {
  if (std::optional<Loaded> loaded = loadPreloaded(sources)) {
    app().finishLoad(ticket, std::move(*loaded));
    return;
  }
  tell("load", jsonObject({{"ticket", std::to_string(ticket)},
                           {"scene", jsonText(sources.scene)},
                           {"sky", jsonText(sources.sky)},
                           {"model", jsonText(sources.model)},
                           {"sceneJson", jsonText(sources.sceneJson)},
                           {"lessonPath", jsonText(sources.lessonPath)}}));
}

void PageHost::cancelLoad(int /*ticket*/) { tell("cancel"); }

void PageHost::chooseFiles() { tell("pick"); }

void PageHost::save(const std::string& name, std::string_view bytes) {
  tell("file name", name);
  tell("file", bytes);
}

void PageHost::exportFile(Export what) { tell("export", kExportNames[std::to_underlying(what)]); }

void PageHost::share(Share what) { tell(what == Share::Link ? "copy link" : "copy embed code"); }

void PageHost::copyText(const char* text) { tell("copy", text); }

bool PageHost::linksInBackground() const { return gl::hasExtension("parallel_shader_compile"); }

void PageHost::notify(AppEvent event, std::string_view detail) {
  switch (event) {
    case AppEvent::Loaded: return tell("loaded");
    case AppEvent::Failed: return tell("failed", detail);
    case AppEvent::Settings: return tell("settings");
    case AppEvent::View: return tell("view");
    case AppEvent::Shaders: return tell("shaders");
  }
}

}  // namespace mirrorball::web
