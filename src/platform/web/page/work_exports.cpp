// What the script calls for the history, shader edits and kept work.
#include <emscripten/emscripten.h>

#include <cstddef>
#include <string>

#include "app/shader_editing.hpp"
#include "platform/web/page/page.hpp"
#include "platform/web/page/replies.hpp"
#include "platform/web/page/tell.hpp"
#include "scene/file/json.hpp"

namespace mirrorball::web {
extern "C" {

EMSCRIPTEN_KEEPALIVE void pageStatus() { answer(statusJson(app())); }

EMSCRIPTEN_KEEPALIVE void pageUndo() { app().undo(); }

EMSCRIPTEN_KEEPALIVE void pageRedo() { app().redo(); }

EMSCRIPTEN_KEEPALIVE void pagePressBanner(std::size_t index) { app().pressBanner(index); }

EMSCRIPTEN_KEEPALIVE void pageDismissBanner() { app().dismissBanner(); }

EMSCRIPTEN_KEEPALIVE void pageCloseHomework() { app().loader.closeHomework(); }

EMSCRIPTEN_KEEPALIVE void pageShader(const char* path) {
  const Result<std::string> text = shaderText(app().document(), path);
  if (succeeded(text)) answer(shaderJson(app(), path, *text));
}

EMSCRIPTEN_KEEPALIVE void pageShaderFiles() { answer(jsonTexts(shadersOnOffer(app().document()))); }

EMSCRIPTEN_KEEPALIVE void pageShaderError() { answer(app().display.shaderError()); }

EMSCRIPTEN_KEEPALIVE void pageEditShader(const char* path, const char* text, bool isTyping) {
  if (!succeeded(shaderText(app().document(), path))) return;
  app().run(
      command::editShader(path, text, isTyping ? Command::Kind::Typing : Command::Kind::Edit));
}

EMSCRIPTEN_KEEPALIVE void pageUseStarter(const char* path) {
  const Result<Command> start = useStarter(app().document(), path);
  if (succeeded(start)) app().run(*start);
}

EMSCRIPTEN_KEEPALIVE void pageResetShader(const char* path) {
  app().run(command::resetShaders(path));
}

EMSCRIPTEN_KEEPALIVE void pageKeptWork() { answer(keptWorkJson(app())); }

EMSCRIPTEN_KEEPALIVE bool pageIsKept(const char* key) {
  return app().keeper.shelf.find(key) != nullptr;
}

EMSCRIPTEN_KEEPALIVE void pageBringBack(const char* key) { app().keeper.bringBack(key); }

EMSCRIPTEN_KEEPALIVE void pageDiscard(const char* key) { app().keeper.discard(key); }

/// Answers with the key that it is kept under, or nothing if it holds no work.
EMSCRIPTEN_KEEPALIVE void pageKeepPresent() {
  app().keeper.keepPresent();
  answer(app().keeper.shelf.keyOf(app().document()));
}

EMSCRIPTEN_KEEPALIVE void pageStorageChanged(const char* key, const char* text) {
  app().keeper.storageChanged(key, text);
}

/// `cause` is empty on success.
EMSCRIPTEN_KEEPALIVE void pageZipWasKept(const char* key, const char* cause) {
  app().keeper.zipWasKept(key, *cause == 0 ? Result<>() : failure(cause));
}

EMSCRIPTEN_KEEPALIVE void pageAdoptFirstReleaseEdit(const char* path, const char* text) {
  app().keeper.adoptFirstReleaseEdits({{path, text}});
}

EMSCRIPTEN_KEEPALIVE bool pageHasUnsavedWork() { return app().keeper.unsaved.any(); }

EMSCRIPTEN_KEEPALIVE void pageMarkSaved(bool withShaders) {
  app().keeper.unsaved.saved(app().document(), withShaders);
}

}  // extern "C"
}  // namespace mirrorball::web
