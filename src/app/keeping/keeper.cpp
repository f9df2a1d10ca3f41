#include "app/keeping/keeper.hpp"

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "app/app.hpp"
#include "app/shader_editing.hpp"
#include "scene/file/json.hpp"

namespace mirrorball {
namespace {

constexpr const char* kStudentKey = "student";

std::string keyOfUndone(std::size_t index) { return "undone-" + std::to_string(index); }

}  // namespace

void Keeper::follow(const Document& before, Command::Kind kind) {
  const Document& now = app_.document();
  if (kind == Command::Kind::Overwrite) shelveReplacedShaders(before);
  if (now.ownEdits != before.ownEdits) shaders_.keep(*before.ownEdits, *now.ownEdits);
  if (now.content->draft != before.content->draft) shelf.keep(before);
  unsaved.follow(before, now);
  listEntries();
}

void Keeper::shelveReplacedShaders(const Document& before) {
  const ShaderEdits& now = app_.document().shaderEdits();
  ShaderEdits replaced = before.shaderEdits();
  std::erase_if(replaced, [&](const auto& edit) {
    const auto& [path, text] = edit;
    const std::string* starter = starterFor(before, path);
    return (now.contains(path) && now.at(path) == text) || (starter != nullptr && *starter == text);
  });
  shelf.keepShaders(before, std::move(replaced));
}

void Keeper::keepPresent() {
  shelf.keep(app_.document());
  listEntries();
}

void Keeper::listEntries() {
  entries_.clear();
  const auto& undone = app_.history().abandoned();
  for (std::size_t index = undone.size(); index-- > 0;) {
    entries_.push_back({keyOfUndone(index), "Undone: " + undone[index].label, false});
  }
  const std::string_view present = shelf.keyOf(app_.document());
  for (const KeptWork& work : shelf.items()) {
    if (work.key != present) entries_.push_back({work.key, work.title});
  }
}

void Keeper::bringBack(const std::string& key) {
  if (const KeptWork* work = shelf.find(key)) return app_.loader.restore(*work);
  const auto& undone = app_.history().abandoned();
  for (std::size_t index = 0; index < undone.size(); ++index) {
    if (key != keyOfUndone(index)) continue;
    // Only its own lesson's shader edits come with it, and they go over the present ones.
    Document document = undone[index].document;
    const ShaderEdits edits = document.shaderEdits();
    document.ownEdits = app_.document().ownEdits;
    app_.loader.openAsNewDraft("Bring back undone work", std::move(document));
    return app_.run(command::overwriteShaders("Bring back undone shaders", edits));
  }
  app_.messages.fail({"that work is no longer kept"});
}

void Keeper::discard(const std::string& key) {
  unsaved.forget(shelf.draftOf(key));
  if (shelf.find(key) != nullptr) shelf.discard(key);
  listEntries();
  app_.announceWork();
}

std::string Keeper::studentName() const {
  return JsonDocument(storage_.text(kStudentKey), kStudentKey).root()["name"].text();
}

void Keeper::setStudentName(const std::string& name) {
  storage_.put(kStudentKey, name.empty() ? "" : jsonObject({{"name", jsonText(name)}}));
}

void Keeper::storageChanged(const std::string& key, const std::string& text) {
  storage_.note(key, text);
  if (key.starts_with(Shelf::kKeyPrefix)) {
    if (const Result<> read = shelf.read(key); !read) app_.messages.warn(read.error().message);
    listEntries();
    return app_.announceWork();
  }
  if (!key.starts_with(KeptShaders::kKeyPrefix)) return;
  const Result<std::optional<KeptShaders::Edit>> read = shaders_.read(key);
  if (!read) return app_.messages.warn(read.error().message);
  const std::optional<KeptShaders::Edit>& edit = *read;
  if (!edit) return;

  // Documents that shared their edits before go on sharing them.
  using Shared = std::shared_ptr<const EditsByLesson>;
  std::map<Shared, Shared> changed;
  app_.changeThroughoutHistory([&](Document& document) {
    Shared& edits = changed[document.ownEdits];
    if (!edits) {
      auto copy = std::make_shared<EditsByLesson>(*document.ownEdits);
      edit->applyTo(*copy);
      edits = std::move(copy);
    }
    document.ownEdits = edits;
  });
}

void Keeper::zipWasKept(const std::string& key, const Result<>& kept) {
  if (!kept) app_.messages.warn("Your changes cannot be kept for later: " + kept.error().message);
  shelf.zipWasKept(key, kept.has_value());
  listEntries();
  app_.announceWork();
}

void Keeper::adoptFirstReleaseEdits(const ShaderEdits& edits) {
  const std::shared_ptr<const EditsByLesson> before = app_.document().ownEdits;
  const auto after = std::make_shared<const EditsByLesson>(withFirstReleaseEdits(*before, edits));
  shaders_.keep(*before, *after);
  app_.changeThroughoutHistory([&](Document& document) { document.ownEdits = after; });
}

}  // namespace mirrorball
